// A character of canonical text, which is all that the stages after normalisation see.
#pragma once

#include <cstdint>
#include <span>

namespace oksa::text {

enum class Kind : uint8_t { lower, upper, caseless, digit, punctuation, symbol, space };

struct Character {
  char32_t cased;
  char32_t folded;  // In lower case, by the language's rules.
  uint16_t start;   // The byte of the source at which it starts. The first starts at 0, and starts never fall.
  Kind kind;
};

using Spelling = std::span<const Character>;

constexpr bool is_letter(Kind kind) { return kind <= Kind::caseless; }

}  // namespace oksa::text
