// Checks, decodes and encodes UTF-8. The runtime may link no library that would.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace oksa::utf8 {

constexpr size_t longest_character = 4;

constexpr bool is_continuation(char byte) { return (static_cast<uint8_t>(byte) & 0xC0) == 0x80; }

// The length of the longest prefix that is whole, well-formed characters (Unicode, table 3-7).
size_t valid_prefix(std::string_view text);

// Decodes the character of valid text at `position`, and moves past it.
constexpr char32_t decode(std::string_view text, size_t& position) {
  const auto lead = static_cast<uint8_t>(text[position++]);
  if (lead < 0x80) return lead;
  const auto tail = [&] { return static_cast<char32_t>(static_cast<uint8_t>(text[position++]) & 0x3FU); };
  if (lead < 0xE0) return (lead & 0x1FU) << 6 | tail();
  char32_t code = lead < 0xF0 ? lead & 0x0FU : (lead & 0x07U) << 6 | tail();
  code = code << 6 | tail();
  return code << 6 | tail();
}

constexpr size_t encoded_size(char32_t code) {
  return size_t{1} + (code >= 0x80 ? 1 : 0) + (code >= 0x800 ? 1 : 0) + (code >= 0x10000 ? 1 : 0);
}

// Writes a character, and returns the end of it.
constexpr char* encode(char32_t code, char* out) {
  if (code < 0x80) {
    *out = static_cast<char>(code);
    return out + 1;
  }
  const size_t size = encoded_size(code);
  for (size_t index = size - 1; index > 0; --index, code >>= 6) out[index] = static_cast<char>(0x80 | (code & 0x3F));
  *out = static_cast<char>((0xF00U >> size) | code);
  return out + size;
}

}  // namespace oksa::utf8
