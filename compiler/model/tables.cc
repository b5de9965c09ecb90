#include "compiler/model/tables.h"

#include <algorithm>
#include <array>
#include <set>
#include <utility>

#include "compiler/random.h"
#include "runtime/key_set.h"
#include "runtime/key_table.h"

namespace oksa {
namespace {

bool insert(fb::KeyTableT& table, uint32_t key, uint16_t value, Random& random) {
  constexpr int most_evictions = 500;
  const auto buckets = static_cast<uint32_t>(table.keys.size() / 2);
  for (int eviction = 0; eviction < most_evictions; ++eviction) {
    const uint32_t first = KeyTable::first_bucket(key, buckets);
    const uint32_t second = KeyTable::second_bucket(key, buckets);
    const std::array slots{first, first + 1, second, second + 1};
    const auto* const free = std::ranges::find(slots, 0U, [&](uint32_t slot) { return table.keys[slot]; });
    const uint32_t slot = free != slots.end() ? *free : slots[random.below(slots.size())];
    std::swap(key, table.keys[slot]);
    std::swap(value, table.values[slot]);
    if (key == 0) return true;
  }
  return false;
}

}  // namespace

std::unique_ptr<fb::KeyTableT> make_key_table(const std::map<uint32_t, uint16_t>& entries) {
  auto table = std::make_unique<fb::KeyTableT>();
  Random random(0);
  for (size_t buckets = (entries.size() * 4 / 7) + 1;; buckets += (buckets / 64) + 1) {
    table->keys.assign(2 * buckets, 0);
    table->values.assign(2 * buckets, KeyTable::missing);
    // Key 0 would be taken for a free slot. One key in four thousand million is left out.
    const auto fits = [&](const auto& entry) {
      return entry.first == 0 || insert(*table, entry.first, entry.second, random);
    };
    if (std::ranges::all_of(entries, fits)) return table;
  }
}

std::unique_ptr<fb::KeySetT> make_key_set(std::span<const uint64_t> hashes) {
  constexpr size_t keys_a_bucket = 8;
  const std::set<uint64_t> distinct(hashes.begin(), hashes.end());
  std::vector<std::set<uint16_t>> buckets((distinct.size() / keys_a_bucket) + 1);
  for (const uint64_t hash : distinct) {
    buckets[KeySet::bucket(hash, static_cast<uint32_t>(buckets.size()))].insert(KeySet::fingerprint(hash));
  }
  auto set = std::make_unique<fb::KeySetT>();
  set->starts.push_back(0);
  for (const auto& bucket : buckets) {
    set->fingerprints.append_range(bucket);
    set->starts.push_back(static_cast<uint32_t>(set->fingerprints.size()));
  }
  return set;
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
