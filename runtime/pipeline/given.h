// Checks the words and columns that a caller gives, and reads them as constraints on the tree.
#pragma once

#include <cstdint>
#include <span>

#include "runtime/pipeline/setup.h"

namespace oksa::pipeline {

constexpr size_t most_words_with_heads = 4096;

// The relation `root` says as much as the head 0 does.
inline bool has_fixed_head(const oksa_given_word& word) { return word.has_head || view(word.deprel) == "root"; }
inline uint32_t fixed_head(const oksa_given_word& word) { return word.has_head ? word.head : 0; }

// The number of words in the token that starts with this word.
inline size_t token_size(const oksa_given_word& word) { return word.token.size > 0 ? word.token_words : 1; }

// The bytes that a word takes of a window's budget.
size_t counted_bytes(const oksa_given_word& word, const Setup& setup);

// Whether the words are well formed, and whether some tree agrees with them. An error's position is a word's id.
Outcome check_given(std::span<const oksa_given_word> words, const Setup& setup);

}  // namespace oksa::pipeline
