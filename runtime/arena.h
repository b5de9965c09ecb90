// Hands out the caller's memory. An arena without memory only counts, so that one piece of code both sizes and lays
// out.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

namespace oksa {

class Arena {
 public:
  static constexpr size_t alignment = 64;

  Arena() = default;
  explicit Arena(std::byte* aligned_memory) : memory_(aligned_memory) {}

  // Uninitialised room for `count` items, or null if the arena only counts.
  template <class Item>
  Item* take(size_t count) {
    const size_t start = used_;
    used_ += (count * sizeof(Item) + alignment - 1) / alignment * alignment;
    return memory_ == nullptr ? nullptr : reinterpret_cast<Item*>(memory_ + start);
  }

  [[nodiscard]] size_t used() const { return used_; }
  [[nodiscard]] bool only_counts() const { return memory_ == nullptr; }

 private:
  std::byte* memory_ = nullptr;
  size_t used_ = 0;
};

}  // namespace oksa
