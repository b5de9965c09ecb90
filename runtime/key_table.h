// A read-only hash table from 32-bit keys to 16-bit values, read in place from a model.
#pragma once

#include <cstdint>

#include "schema/tables_generated.h"

namespace oksa {

// A key may be in one of two slots (Pagh and Rodler, "Cuckoo Hashing"), so a look-up has no loop and no branch. Keys
// are hashes from `finish`. Key 0 marks a free slot, whose value is `missing`.
class KeyTable {
 public:
  static constexpr uint16_t missing = 0xFFFF;

  KeyTable() = default;
  explicit KeyTable(const fb::KeyTable& table)
      : keys_(table.keys()->data()), values_(table.values()->data()), size_(table.keys()->size()) {}

  static constexpr uint32_t first_slot(uint32_t key, uint32_t size) {
    return static_cast<uint32_t>((uint64_t{key} * size) >> 32);
  }
  static constexpr uint32_t second_slot(uint32_t key, uint32_t size) { return first_slot(key * 0x9E3779B1U, size); }

  [[nodiscard]] uint16_t find(uint32_t key) const {
    const uint32_t first = first_slot(key, size_);
    const uint32_t slot = keys_[first] == key ? first : second_slot(key, size_);
    return static_cast<uint16_t>(values_[slot] | (keys_[slot] == key ? 0 : missing));
  }

  // Whether `find` is safe, and gives only `missing` or values below `value_limit`.
  static bool valid(const fb::KeyTable& table, uint32_t value_limit) {
    if (table.keys()->size() == 0 || table.keys()->size() != table.values()->size()) return false;
    bool in_range = true;
    for (const uint16_t value : *table.values()) in_range &= value == missing || value < value_limit;
    return in_range;
  }

 private:
  const uint32_t* keys_ = nullptr;
  const uint16_t* values_ = nullptr;
  uint32_t size_ = 0;
};

}  // namespace oksa
