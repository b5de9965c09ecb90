// Conversions between UTF-8 and code points, and what Unicode says of a character.
#pragma once

#include <string>
#include <string_view>

#include "runtime/text/alphabet.h"

namespace oksa::text {

constexpr char32_t last_basic = 0xFFFF;  // The end of the Basic Multilingual Plane.

std::u32string decode(std::string_view text);
std::string encode(std::u32string_view codes);

// Numbers the ranges of code points that roughly make up one script. Latin is 0.
char32_t script_of(char32_t code);

Role role_of(char32_t code);
Kind kind_of(char32_t code);

// The plain spelling of a character, which may be empty or the character itself.
std::u32string plain_spelling(char32_t code);

}  // namespace oksa::text
