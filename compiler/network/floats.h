// A vector of floats that starts on a cache line, so that no row of a layer straddles more lines than it must.
#pragma once

#include <cstddef>
#include <new>
#include <vector>

namespace oksa::network {

constexpr size_t line_floats = 16;

template <class Item>
struct LineAllocator {
  using value_type = Item;
  static constexpr std::align_val_t line{line_floats * sizeof(float)};

  static Item* allocate(size_t count) { return static_cast<Item*>(::operator new(count * sizeof(Item), line)); }
  static void deallocate(Item* items, size_t /*count*/) { ::operator delete(items, line); }
  bool operator==(const LineAllocator&) const = default;
};

using Floats = std::vector<float, LineAllocator<float>>;

}  // namespace oksa::network
