// Cuts a word into morphs.
#pragma once

#include <cstdint>

#include "runtime/morphs/trie.h"
#include "runtime/text/character.h"
#include "schema/morphs_generated.h"

namespace oksa::morphs {

// Bit i is set if a morph starts at character i > 0.
using Cuts = uint64_t;

// A longer word is cut only within this many characters of its start.
constexpr uint32_t longest_word = 64;

class Segmenter {
 public:
  static constexpr uint32_t cost_count = 256;
  static constexpr int32_t units_per_nat = 256;

  explicit Segmenter(const fb::Segmenter& table);

  // Reads the folded characters. Two neighbours of which neither is a letter stay together.
  [[nodiscard]] Cuts cut(text::Spelling word) const;

  static bool valid(const fb::Segmenter& table);

 private:
  [[nodiscard]] Cuts cheapest_path(const uint16_t* labels, uint32_t size) const;

  Trie morphs_;
  const uint16_t* costs_;
  const uint16_t* letter_costs_;
  uint32_t novel_cost_;
  uint32_t forced_labels_;
};

}  // namespace oksa::morphs
