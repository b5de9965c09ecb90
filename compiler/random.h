// Seeded random numbers that are the same with every standard library, so that a seed fixes a model.
#pragma once

#include <cstddef>
#include <cstdint>
#include <ranges>
#include <utility>

namespace oksa {

// SplitMix64 (Steele, Lea and Flood, "Fast Splittable Pseudorandom Number Generators").
class Random {
 public:
  explicit Random(uint64_t seed) : state_(seed) {}

  uint64_t next() {
    uint64_t bits = state_ += 0x9E3779B97F4A7C15U;
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EBU;
    return bits ^ (bits >> 31);
  }

  // A whole number from 0 up to, but not including, `limit`.
  size_t below(size_t limit) { return static_cast<size_t>(next() % limit); }

  // A number from 0 up to, but not including, 1.
  float uniform() { return static_cast<float>(next() >> 40) * 0x1p-24F; }

  bool chance(float probability) { return uniform() < probability; }

  void shuffle(std::ranges::random_access_range auto& items) {
    for (size_t left = std::ranges::size(items); left > 1; --left)
      std::ranges::swap(items[left - 1], items[below(left)]);
  }

 private:
  uint64_t state_;
};

}  // namespace oksa
