// Turns morphs into a LEMMA and FEATS that any parser can train on, where a language has no analyser.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

#include "compiler/corpus/treebank.h"

namespace oksa::morphs {

enum class Scheme : uint8_t {
  closest_first,   // `suffix1` is next to the root.
  farthest_first,  // `suffix1` ends the word, as it does in the rest.
  merged,          // Of more than four morphs, the first three are the root.
  nouns,           // Only nouns and pronouns have features.
  verbs
};
constexpr std::array<std::string_view, 5> scheme_names{"C-F", "F-C", "M", "N", "V"};

// `morphs` spell the word's form.
void apply_scheme(Scheme scheme, std::span<const std::string_view> morphs, corpus::Word& word);

}  // namespace oksa::morphs
