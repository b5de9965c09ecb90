// A read-only set of hashes in two and a half bytes each. About one absent hash in 8,000 is taken to be present.
#pragma once

#include <algorithm>
#include <cstdint>

#include "runtime/hash.h"
#include "schema/tables_generated.h"

namespace oksa {

class KeySet {
 public:
  KeySet() = default;
  explicit KeySet(const fb::KeySet& set)
      : starts_(set.starts()->data()), fingerprints_(set.fingerprints()->data()), buckets_(set.starts()->size() - 1) {}

  static constexpr uint32_t bucket(uint64_t hash, uint32_t buckets) { return scale_down(finish(hash), buckets); }
  static constexpr uint16_t fingerprint(uint64_t hash) { return static_cast<uint16_t>(hash); }

  [[nodiscard]] bool contains(uint64_t hash) const {
    const uint32_t* const range = starts_ + bucket(hash, buckets_);
    return std::count(fingerprints_ + range[0], fingerprints_ + range[1], fingerprint(hash)) > 0;
  }

  static bool valid(const fb::KeySet& set) {
    const auto& starts = *set.starts();
    return starts.size() >= 2 && starts[starts.size() - 1] <= set.fingerprints()->size() &&
           std::is_sorted(starts.data(), starts.data() + starts.size());
  }

 private:
  const uint32_t* starts_ = nullptr;
  const uint16_t* fingerprints_ = nullptr;
  uint32_t buckets_ = 0;
};

}  // namespace oksa
