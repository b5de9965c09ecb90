// A read-only hash table from 32-bit keys to 16-bit values, read in place from a model.
#pragma once

#include <algorithm>
#include <cstdint>

#include "runtime/hash.h"
#include "schema/tables_generated.h"

namespace oksa {

// A key may be in either slot of two buckets (Pagh and Rodler, "Cuckoo Hashing"), so a look-up has no loop and no
// branch. Keys are hashes from `finish`. Key 0 marks a free slot, whose value is `missing`.
class KeyTable {
 public:
  static constexpr uint16_t missing = 0xFFFF;

  KeyTable() = default;
  explicit KeyTable(const fb::KeyTable& table)
      : keys_(table.keys()->data()), values_(table.values()->data()), buckets_(table.keys()->size() / 2) {}

  // The first slot of each of a key's buckets.
  static constexpr uint32_t first_bucket(uint32_t key, uint32_t buckets) { return 2 * scale_down(key, buckets); }
  static constexpr uint32_t second_bucket(uint32_t key, uint32_t buckets) {
    return first_bucket(key * 0x9E3779B1U, buckets);
  }

  [[nodiscard]] uint16_t find(uint32_t key) const {
    const auto value = [&](uint32_t slot) { return values_[slot] | (static_cast<uint32_t>(keys_[slot] == key) - 1); };
    const uint32_t first = first_bucket(key, buckets_);
    const uint32_t second = second_bucket(key, buckets_);
    return static_cast<uint16_t>(std::min({value(first), value(first + 1), value(second), value(second + 1)}));
  }

  // Whether `find` is safe, and gives only `missing` or values below `value_limit`.
  static bool valid(const fb::KeyTable& table, uint32_t value_limit) {
    if (table.keys()->size() < 2 || table.keys()->size() != table.values()->size()) return false;
    bool in_range = true;
    for (const uint16_t value : *table.values()) in_range &= value == missing || value < value_limit;
    return in_range;
  }

 private:
  const uint32_t* keys_ = nullptr;
  const uint16_t* values_ = nullptr;
  uint32_t buckets_ = 0;
};

}  // namespace oksa
