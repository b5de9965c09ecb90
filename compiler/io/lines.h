// Cuts text into lines, whichever of LF, CRLF and CR ends them.
#pragma once

#include <cstddef>
#include <string_view>

namespace oksa::io {

// Removes the first line from `text`, and returns it without its end.
inline std::string_view take_line(std::string_view& text) {
  // Searching a stretch at a time keeps the time linear in a file that has only CRs.
  constexpr size_t stretch_bytes = 256;
  size_t size = 0;
  while (size < text.size()) {
    std::string_view stretch = text.substr(size, stretch_bytes);
    stretch = stretch.substr(0, stretch.find('\n'));
    stretch = stretch.substr(0, stretch.find('\r'));
    size += stretch.size();
    if (stretch.size() < stretch_bytes) break;
  }
  const std::string_view line = text.substr(0, size);
  text.remove_prefix(size);
  // CR CR LF is what a second conversion makes of CRLF.
  text.remove_prefix(text.starts_with("\r\r\n") ? 3 : text.starts_with("\r\n") ? 2 : text.empty() ? 0 : 1);
  return line;
}

// The number of line ends in `text`.
inline size_t count_lines(std::string_view text) {
  size_t count = 0;
  while (!text.empty()) {
    const size_t size = text.size();
    if (take_line(text).size() < size) ++count;
  }
  return count;
}

}  // namespace oksa::io
