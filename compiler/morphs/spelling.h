// Turns UTF-8 words into the characters that segmenters see, and cuts of those characters back into bytes.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "runtime/morphs/segmenter.h"
#include "runtime/text/alphabet.h"

namespace oksa::morphs {

class Speller {
 public:
  // Characters past this many bytes are not spelled.
  static constexpr size_t longest_word_bytes = 1024;

  explicit Speller(const text::Alphabet& alphabet) : alphabet_(alphabet) {}

  // Valid until the next call.
  text::Spelling spell(std::string_view word);
  std::u32string fold(std::string_view word);

 private:
  text::Alphabet alphabet_;
  std::vector<text::Character> characters_ = std::vector<text::Character>(longest_word_bytes);
};

// The pieces of `word`, none of them empty.
std::vector<std::string_view> pieces_of(std::string_view word, text::Spelling spelling, Cuts cuts);

// The cut before the character at this byte, or no cut if none starts there.
Cuts cut_at(text::Spelling spelling, size_t offset);

// The characters of a word that is already canonical. All of them start at byte 0.
std::vector<text::Character> characters_of(std::u32string_view folded, std::u32string_view cased = {});

}  // namespace oksa::morphs
