// Learns the rules that split tokens which training never saw, and the weights that choose among them.
#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "compiler/text/train.h"
#include "runtime/text/character.h"
#include "schema/text_generated.h"

namespace oksa::text {

// A distinct folded token, with its commonest analysis.
struct TokenType {
  std::string form;
  std::vector<Character> spelling;
  std::vector<std::u32string> words;  // Folded.
  std::vector<std::string> tags;      // The UPOS of each word.
  std::vector<std::u32string> lemmas;
  size_t count = 0;
};

std::unique_ptr<fb::AffixesT> train_affixes(std::span<const TokenType> types, const TextOptions& options);

}  // namespace oksa::text
