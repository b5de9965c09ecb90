// Stacks the pictures of many sentences in one SVG document. Its size comes first, so they are held back until the end.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace oksa::cli {

class SvgPage {
 public:
  // Takes whole lines from oksa_write_svg. Throws an oksa::Error past the limit.
  void add(std::string_view pictures);

  [[nodiscard]] bool is_empty() const { return count_ == 0; }

  // Writes the document, of all the pictures that were within the limit.
  void write() const;

 private:
  std::string body_;
  size_t count_ = 0;
  uint64_t width_ = 1;
  uint64_t height_ = 0;
};

}  // namespace oksa::cli
