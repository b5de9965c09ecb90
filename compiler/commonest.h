// Ranks the keys of a table of counts.
#pragma once

#include <algorithm>
#include <cstddef>
#include <tuple>
#include <utility>
#include <vector>

namespace oksa {

// At most `most` keys, by falling count and then in their own order.
template <class Counts>
std::vector<typename Counts::key_type> commonest(const Counts& counts, size_t most) {
  std::vector<const typename Counts::value_type*> entries;
  entries.reserve(counts.size());
  for (const auto& entry : counts) entries.push_back(&entry);
  std::ranges::sort(entries, [](const auto* left, const auto* right) {
    return std::tie(right->second, left->first) < std::tie(left->second, right->first);
  });
  std::vector<typename Counts::key_type> keys;
  for (size_t rank = 0; rank < std::min(most, entries.size()); ++rank) keys.push_back(entries[rank]->first);
  return keys;
}

}  // namespace oksa
