// Memory for a long document, whose first touch would otherwise cost a page fault every 4 KB.
#pragma once

#include <sys/mman.h>

#include <cstddef>
#include <cstdint>
#include <memory_resource>

namespace oksa::binding {

// Only a hint, for the whole huge pages inside the block.
inline void prefer_huge_pages(void* block, size_t bytes) {
  constexpr size_t page_bytes = size_t{2} << 20;
  const size_t skipped = -reinterpret_cast<uintptr_t>(block) % page_bytes;
  if (bytes < skipped + page_bytes) return;
  madvise(static_cast<std::byte*>(block) + skipped, (bytes - skipped) / page_bytes * page_bytes, MADV_HUGEPAGE);
}

class HugePages final : public std::pmr::memory_resource {
  void* do_allocate(size_t bytes, size_t alignment) override {
    void* const block = std::pmr::new_delete_resource()->allocate(bytes, alignment);
    prefer_huge_pages(block, bytes);
    return block;
  }

  void do_deallocate(void* block, size_t bytes, size_t alignment) override {
    std::pmr::new_delete_resource()->deallocate(block, bytes, alignment);
  }

  [[nodiscard]] bool do_is_equal(const memory_resource& other) const noexcept override { return this == &other; }
};

}  // namespace oksa::binding
