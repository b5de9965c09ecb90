#include "runtime/utf8.h"

#include <cstring>

namespace oksa::utf8 {
namespace {

// The length of the multi-byte character that starts `text`, or 0 if it is ill-formed or cut short.
size_t character_size(std::string_view text) {
  const auto lead = static_cast<uint8_t>(text[0]);
  if (lead < 0xC2 || lead > 0xF4) return 0;
  const size_t size = size_t{2} + (lead >= 0xE0 ? 1 : 0) + (lead >= 0xF0 ? 1 : 0);
  if (text.size() < size) return 0;
  for (size_t index = 1; index < size; ++index) {
    if (!is_continuation(text[index])) return 0;
  }
  if (size == 2) return size;
  size_t position = 0;
  const char32_t code = decode(text, position);
  const bool is_surrogate = code >= 0xD800 && code <= 0xDFFF;
  return encoded_size(code) == size && code <= 0x10FFFF && !is_surrogate ? size : 0;
}

}  // namespace

size_t valid_prefix(std::string_view text) {
  size_t position = 0;
  while (position < text.size()) {
    if (uint64_t eight = 0; text.size() - position >= sizeof eight) {
      std::memcpy(&eight, text.data() + position, sizeof eight);
      if ((eight & 0x8080808080808080U) == 0) {
        position += sizeof eight;
        continue;
      }
    }
    const bool is_ascii = static_cast<uint8_t>(text[position]) < 0x80;
    const size_t size = is_ascii ? 1 : character_size({text.data() + position, text.size() - position});
    if (size == 0) break;
    position += size;
  }
  return position;
}

}  // namespace oksa::utf8
