// A table of four bits about each of many words, in two bytes a word.
#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <span>

#include "runtime/hash.h"

namespace oksa::morphs {

// A cell is 12 bits of a word's hash (`extend`, from 0) above its facts, and a word may be in any cell of one bucket.
// So about one stranger in a thousand is taken for a known word.
class KnownWords {
 public:
  static constexpr uint32_t bucket_cells = 4;
  static constexpr uint32_t fact_bits = 4;
  static constexpr uint32_t fact_mask = (1U << fact_bits) - 1;

  // There is at least one bucket.
  explicit KnownWords(std::span<const uint16_t> cells)
      : cells_(cells.data()), buckets_(static_cast<uint32_t>(cells.size() / bucket_cells)) {}

  static constexpr uint32_t fingerprint(uint32_t hash) { return hash & 0xFFFFU & ~fact_mask; }
  [[nodiscard]] uint32_t first_cell(uint32_t hash) const { return scale_down(hash, buckets_) * bucket_cells; }

  // 0 for a word that is not known.
  [[nodiscard]] uint32_t facts(uint32_t hash) const {
    constexpr uint64_t lanes = 0x0001'0001'0001'0001;
    uint64_t bucket = 0;
    std::memcpy(&bucket, cells_ + first_cell(hash), sizeof bucket);
    bucket ^= fingerprint(hash) * lanes;
    // The top bit of the first cell that is now only facts.
    const uint64_t match = (bucket - (lanes << fact_bits)) & ~bucket & (lanes << 15);
    return match == 0 ? 0 : static_cast<uint32_t>(bucket >> (std::countr_zero(match) - 15)) & fact_mask;
  }

 private:
  const uint16_t* cells_;
  uint32_t buckets_;
};

}  // namespace oksa::morphs
