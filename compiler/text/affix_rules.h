// Reads affix rules off the multiword tokens of a treebank, over the consonant and vowel parts of its syllables.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "compiler/text/affixes.h"
#include "schema/text_generated.h"

namespace oksa::text {

// How the rules explain one token.
struct Derivation {
  std::optional<uint16_t> start_rule;  // Absent if the rule was too rare to keep.
  std::optional<uint16_t> end_rule;
  size_t stem_word = 0;
  std::u32string stem;  // In parts, as is the next.
  std::u32string stem_lemma;
};

struct AffixRules {
  std::unique_ptr<fb::AffixesT> table;  // Complete, but with no useful weights or stems.
  std::vector<Derivation> derivations;  // One for each type.
};

AffixRules find_affix_rules(std::span<const TokenType> types, size_t most_rules);

}  // namespace oksa::text
