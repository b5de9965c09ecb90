// A numbered list of strings, read in place from a model.
#pragma once

#include <cstdint>
#include <string_view>

#include "schema/tables_generated.h"

namespace oksa {

class Strings {
 public:
  Strings() = default;
  explicit Strings(const fb::Strings& strings)
      : bytes_(reinterpret_cast<const char*>(strings.bytes()->data())),
        starts_(strings.starts()->data()),
        size_(strings.starts()->size() - 1) {}

  [[nodiscard]] uint32_t size() const { return size_; }
  std::string_view operator[](uint32_t index) const {
    return {bytes_ + starts_[index], starts_[index + 1] - starts_[index]};
  }

  // Whether every string is in bounds, is UTF-8 without control characters, and has at most `longest` bytes.
  static bool valid(const fb::Strings& strings, uint32_t longest);

 private:
  const char* bytes_ = nullptr;
  const uint32_t* starts_ = nullptr;
  uint32_t size_ = 0;
};

}  // namespace oksa
