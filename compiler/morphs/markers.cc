#include "compiler/morphs/markers.h"

#include <algorithm>
#include <utility>

namespace oksa::morphs {
namespace {

constexpr std::string_view right_arrow = "→";
constexpr std::string_view left_arrow = "←";
constexpr std::string_view blanks = " \t";

// Moves the text before the next arrow to `out`, and returns the arrow, which stays. It is empty if there is none.
std::string_view copy_to_arrow(std::string_view& text, std::string& out) {
  size_t position = text.find(left_arrow.front());
  const auto is_arrow = [&] {
    return text.substr(position).starts_with(right_arrow) || text.substr(position).starts_with(left_arrow);
  };
  while (position != std::string_view::npos && !is_arrow()) position = text.find(left_arrow.front(), position + 1);
  position = std::min(position, text.size());
  out += text.substr(0, position);
  text.remove_prefix(position);
  return text.substr(0, left_arrow.size());
}

bool ends_line(const std::string& out, size_t size) {
  return size == 0 || out[size - 1] == '\n' || out[size - 1] == '\r';
}

void skip_blanks(std::string_view& text) { text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size())); }

}  // namespace

void append_marked(std::span<const std::string_view> morphs, std::string& out) {
  std::string_view separator;
  for (std::string_view morph : morphs) {
    out += std::exchange(separator, "→ ←");
    for (std::string_view arrow; !(arrow = copy_to_arrow(morph, out)).empty(); morph.remove_prefix(arrow.size()))
      out.append(arrow).append(arrow);
  }
}

void append_joined(std::string_view text, std::string& out) {
  for (std::string_view arrow; !(arrow = copy_to_arrow(text, out)).empty();) {
    size_t run = 0;
    for (; text.starts_with(arrow); text.remove_prefix(arrow.size())) ++run;
    const bool follows_word = !ends_line(out, out.size()) && !blanks.contains(out.back());
    if (run == 1 && !follows_word && (text.empty() || blanks.contains(text.front()))) {
      skip_blanks(text);
    } else if (run % 2 == 1 && arrow == left_arrow) {
      const size_t word_end = out.find_last_not_of(blanks) + 1;
      if (!ends_line(out, word_end)) out.resize(word_end);
    }
    for (; run >= 2; run -= 2) out += arrow;
  }
}

}  // namespace oksa::morphs
