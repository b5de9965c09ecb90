// An index of a user's own tokens, abbreviations and lemmas, in memory that the caller lends.
#pragma once

#include <cstddef>
#include <cstdint>
#include <expected>
#include <span>
#include <string_view>

#include "runtime/text/alphabet.h"

namespace oksa::text {

class Lexicon {
 public:
  static constexpr size_t longest_entry = 255;  // In bytes, for a form and for a lemma.

  static size_t memory_size(std::string_view text);

  // `text` is valid UTF-8 that outlives the lexicon. `memory` needs no alignment, and has `memory_size(text)` bytes.
  // The error is the line at fault, counted from 1.
  static std::expected<const Lexicon*, size_t> build(const Alphabet& alphabet, std::string_view text,
                                                     std::span<std::byte> memory);

  // Empty if the lexicon gives none.
  [[nodiscard]] std::string_view lemma(Spelling word) const;
};

}  // namespace oksa::text
