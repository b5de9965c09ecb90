#include "compiler/morphs/spelling.h"

#include <algorithm>
#include <ranges>

#include "compiler/text/unicode.h"
#include "runtime/utf8.h"

namespace oksa::morphs {

text::Spelling Speller::spell(std::string_view word) {
  if (word.size() > longest_word_bytes) word = word.substr(0, utf8::valid_prefix(word.substr(0, longest_word_bytes)));
  return {characters_.data(), alphabet_.normalise(word, characters_.data())};
}

std::u32string Speller::fold(std::string_view word) {
  return {std::from_range, spell(word) | std::views::transform(&text::Character::folded)};
}

std::vector<std::string_view> pieces_of(std::string_view word, text::Spelling spelling, Cuts cuts) {
  std::vector<std::string_view> pieces;
  size_t start = 0;
  for_each_offset(spelling, cuts, [&](size_t end) {
    pieces.push_back(word.substr(start, end - start));
    start = end;
  });
  pieces.push_back(word.substr(start));
  return pieces;
}

Cuts cut_at(text::Spelling spelling, size_t offset) {
  const auto found = std::ranges::find(spelling, offset, &text::Character::start);
  const auto index = found - spelling.begin();
  return found != spelling.end() && index > 0 && index < longest_word ? Cuts{1} << index : 0;
}

std::vector<text::Character> characters_of(std::u32string_view folded, std::u32string_view cased) {
  std::vector<text::Character> characters;
  characters.reserve(folded.size());
  for (const auto [letter, own] : std::views::zip(folded, cased.empty() ? folded : cased))
    characters.push_back({.cased = own, .folded = letter, .start = 0, .kind = text::kind_of(letter)});
  return characters;
}

}  // namespace oksa::morphs
