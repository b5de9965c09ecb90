// Splits a token into its syntactic words.
#pragma once

#include <array>
#include <cstddef>
#include <string_view>

#include "runtime/text/text.h"

namespace oksa::text {

// `forms` may point into `storage`, so a copy is good only as long as its original.
struct Expansion {
  static constexpr size_t most_words = 8;
  static constexpr size_t most_bytes = 256;

  size_t count;  // 1 for a token that is one word.
  bool is_cut;   // The forms are consecutive slices of the token's own bytes, and cover it.
  std::array<std::string_view, most_words> forms;
  std::array<char, most_bytes> storage;
};

// `spelling` is the normalised `token`. The words keep the token's casing, and none is empty.
void expand(const Rules& rules, std::string_view token, Spelling spelling, Expansion& out);

// Rules never cut an address, a symbol, or a token that holds a space.
bool can_be_cut(Spelling token);

}  // namespace oksa::text
