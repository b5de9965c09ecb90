// The lines of Morfessor's text files, cut into fields.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <span>
#include <string>
#include <string_view>

namespace oksa::morphs {

using Fields = std::span<const std::string_view>;

class Records {
 public:
  explicit Records(const std::filesystem::path& path);

  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] const std::string& text() const { return text_; }

  // Skips blank lines and, as Morfessor does, those that start with `#`. An oksa::Error from `visit` gains the file's
  // name and the line's number.
  void for_each(const std::function<void(Fields)>& visit) const;

 private:
  std::string name_;
  std::string text_;
};

// A whole number above 0, or an oksa::Error that shows `shape`, the form that the line should have.
uint64_t parse_count(std::string_view field, std::string_view shape);

}  // namespace oksa::morphs
