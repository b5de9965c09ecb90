// The two kinds of table behind the text layer's decisions: hashed weights, and classes of known words.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "schema/text_generated.h"

namespace oksa::text {

// A weight of this size is one unit of log-odds.
constexpr int weight_unit = 16;

// Each template joins up to four attributes into one feature. Attribute 0 fills the places that are not used.
struct Features {
  using Template = std::array<uint8_t, 4>;

  std::span<const Template> templates;
  std::array<uint32_t, 32> attributes{};

  [[nodiscard]] uint32_t slot(size_t index, uint32_t slot_count) const {
    const Template& parts = templates[index];
    uint32_t key = (attributes[parts[0]] * 0x9E3779B1U) + (attributes[parts[1]] * 0x85EBCA6BU) +
                   (attributes[parts[2]] * 0xC2B2AE35U) + (attributes[parts[3]] * 0x27D4EB2FU) +
                   (static_cast<uint32_t>(index + (templates.size() << 8)) * 0x165667B1U);
    key = (key ^ (key >> 15)) * 0x2C1B3C6DU;
    return static_cast<uint32_t>((uint64_t{key} * slot_count) >> 32);
  }

  // `weights` is not empty.
  [[nodiscard]] int score(const flatbuffers::Vector<int8_t>& weights) const;
};

// Gives a class to each of many words, in two bytes a word. A cell holds a class and a fingerprint of its word, and a
// word may be in either of two cells. About one unknown word in five hundred is taken for a known one.
struct WordClasses {
  static constexpr uint32_t class_bits = 6;
  static constexpr uint32_t class_mask = (1U << class_bits) - 1;

  static constexpr uint32_t fingerprint(uint32_t key) { return (key << class_bits) & 0xFFFFU; }
  static constexpr size_t cell(uint32_t key, uint32_t choice, size_t cell_count) {
    return static_cast<size_t>((uint64_t{choice == 0 ? key : key * 0x9E3779B1U} * cell_count) >> 32);
  }

  // 0 for an unknown word. `cells` is not empty.
  static constexpr uint32_t find(std::span<const uint16_t> cells, uint32_t key) {
    for (uint32_t choice = 0; choice < 2; ++choice) {
      const uint32_t found = cells[cell(key, choice, cells.size())] ^ fingerprint(key);
      if (found <= class_mask) return found;
    }
    return 0;
  }
};

}  // namespace oksa::text
