#include "compiler/model/tables.h"

#include <algorithm>
#include <utility>

#include "runtime/key_table.h"

namespace oksa {
namespace {

bool insert(fb::KeyTableT& table, uint32_t key, uint16_t value) {
  constexpr int most_evictions = 500;
  const auto size = static_cast<uint32_t>(table.keys.size());
  uint32_t slot = KeyTable::first_slot(key, size);
  for (int eviction = 0; eviction < most_evictions; ++eviction) {
    std::swap(key, table.keys[slot]);
    std::swap(value, table.values[slot]);
    if (value == KeyTable::missing) return true;
    const uint32_t first = KeyTable::first_slot(key, size);
    slot = slot == first ? KeyTable::second_slot(key, size) : first;
  }
  return false;
}

}  // namespace

std::unique_ptr<fb::KeyTableT> make_key_table(const std::map<uint32_t, uint16_t>& entries) {
  auto table = std::make_unique<fb::KeyTableT>();
  for (size_t size = (2 * entries.size()) + 1;; size += (size / 64) + 1) {
    table->keys.assign(size, 0);
    table->values.assign(size, KeyTable::missing);
    // Key 0 would be taken for a free slot. One key in four thousand million is left out.
    const auto fits = [&](const auto& entry) { return entry.first == 0 || insert(*table, entry.first, entry.second); };
    if (std::ranges::all_of(entries, fits)) return table;
  }
}

std::unique_ptr<fb::StringsT> make_strings(std::span<const std::string> strings) {
  auto list = std::make_unique<fb::StringsT>();
  list->starts.push_back(0);
  for (const std::string& string : strings) {
    list->bytes.insert(list->bytes.end(), string.begin(), string.end());
    list->starts.push_back(static_cast<uint32_t>(list->bytes.size()));
  }
  return list;
}

}  // namespace oksa
