// The ways to turn a word into a lemma, scored by the word's letters alone: drop a prefix, cut an ending, and add one.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

#include "runtime/key_table.h"
#include "runtime/morphs/cuts.h"
#include "runtime/string_list.h"
#include "runtime/text/character.h"
#include "schema/morphs_generated.h"

namespace oksa::morphs {

struct Edit {
  uint8_t start;  // The stem is the word's characters from `start` up to `end`.
  uint8_t end;
  uint16_t addition;
  int32_t score;
};

class LemmaEdits {
 public:
  static constexpr int32_t units_per_nat = 16;
  static constexpr uint32_t longest_ending = 20;
  static constexpr uint32_t longest_addition = 16;  // In bytes.
  static constexpr uint32_t most_prefixes = 8;
  static constexpr uint32_t widest_group = 64;  // With the empty addition.
  static constexpr uint32_t feature_count = 13;
  static constexpr uint32_t most_edits = 8;

  // One stem. The weight of its k-th addition for a feature is at that feature's row + k, so they add up as vectors.
  struct Stem {
    uint8_t start;
    uint8_t end;
    std::span<const uint16_t> members;  // Its additions after the empty one.
    std::array<uint32_t, feature_count> rows;
  };

  struct Best {
    std::array<Edit, most_edits + 1> edits;
    uint32_t count = 0;
  };

  explicit LemmaEdits(const fb::LemmaRanker& table);

  // A stem that is the whole word is grouped by its last letter.
  static uint32_t group_key(text::Spelling word, uint32_t end) {
    return end < word.size() ? extend(feature_kind(1), word[end].folded)
                             : extend(feature_kind(2), word[end - 1].folded);
  }

  // The word has from 1 to `longest_word` characters.
  void for_each_stem(text::Spelling word, auto visit) const {
    const auto size = static_cast<uint32_t>(word.size());
    for (uint32_t prefix = 0; prefix < prefixes_.size(); ++prefix) {
      const uint32_t start = match(word, prefixes_[prefix]);
      uint32_t ending = feature_kind(3 + prefix);
      for (uint32_t end = size; end > start && end + longest_ending >= size; --end) {
        visit(describe(word, start, end, ending));
        ending = extend(ending, word[end - 1].folded);
      }
    }
  }

  [[nodiscard]] Best best(text::Spelling word) const;

  [[nodiscard]] std::string_view addition(const Edit& edit) const { return additions_[edit.addition]; }

  static bool valid(const fb::LemmaRanker& table);

 private:
  // The prefix's number of characters, or the word's if it does not start so.
  static uint32_t match(text::Spelling word, std::string_view prefix);
  [[nodiscard]] Stem describe(text::Spelling word, uint32_t start, uint32_t end, uint32_t ending) const;

  Strings prefixes_;
  Strings additions_;
  KeyTable groups_;
  const uint16_t* group_starts_;
  const uint16_t* members_;
  const int8_t* weights_;
  uint32_t rows_;
};

}  // namespace oksa::morphs
