// What the compound classifier sees at each gap of a lemma: the letters around it, and the known words that meet there.
#pragma once

#include <array>
#include <cstdint>

#include "runtime/morphs/cuts.h"
#include "runtime/morphs/known_words.h"
#include "runtime/text/character.h"

namespace oksa::morphs {

class CompoundFeatures {
 public:
  static constexpr uint32_t reach = 5;
  static constexpr uint32_t count = (2 * reach) + 11;
  static constexpr uint32_t shortest_known = 2;
  static constexpr uint32_t longest_known = 15;
  using Rows = std::array<uint32_t, count>;

  CompoundFeatures(text::Spelling lemma, const KnownWords& known);

  [[nodiscard]] uint32_t size() const { return size_; }

  // For the gap before the character at `position`, from 1 to size() - 1. Each row is below `row_count`.
  [[nodiscard]] Rows rows(uint32_t position, uint32_t row_count) const;

 private:
  // Each is a known word's length above its facts, or 0.
  struct Gap {
    uint8_t ending;    // The longest that ends here.
    uint8_t starting;  // The longest that starts here.
    uint8_t prefix;    // The longest that ends here and follows only known words.
    uint8_t suffix;    // The rest of the lemma.
    uint8_t across;    // The longest that has this gap inside it.
  };

  void find_known_words(const KnownWords& known);

  uint32_t size_;
  std::array<char32_t, longest_word + (2 * reach)> padded_{};
  std::array<Gap, longest_word + 1> gaps_{};
};

}  // namespace oksa::morphs
