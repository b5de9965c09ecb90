// Sentences as the network is trained on them: numbers only, with all that depends on a form kept once.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "runtime/text/alphabet.h"

namespace oksa::network {

constexpr uint16_t unknown = 0xFFFF;  // An answer that the data does not give, and that the loss leaves out.

// A sentence is also shown in capitals and without any, as people write.
enum class Lettering : uint8_t { as_written, lower, upper };
constexpr size_t lettering_count = 3;

inline std::vector<text::Character> relettered(const text::Alphabet& alphabet, text::Spelling word,
                                               Lettering lettering) {
  std::vector<text::Character> letters(word.begin(), word.end());
  for (text::Character& letter : letters) {
    if (lettering == Lettering::as_written || letter.kind > text::Kind::upper) continue;
    letter.cased = lettering == Lettering::upper ? alphabet.upper(letter.folded) : letter.folded;
    letter.kind = lettering == Lettering::upper ? text::Kind::upper : text::Kind::lower;
  }
  return letters;
}

// Pretraining guesses a hidden word's form, its end and its start.
constexpr size_t guess_kinds = 3;

// Where the network reads given columns, the same form with other columns is another of these.
struct Form {
  std::vector<uint16_t> rows;
  std::vector<uint16_t> column_rows;
  std::array<uint16_t, lettering_count> shape_rows{};  // Each may be unknown.
  std::vector<uint16_t> scripts;                       // The lemma outputs of those that fit.
  std::array<uint16_t, guess_kinds> guesses{};
  bool is_punctuation = false;
};

struct Word {
  uint32_t form = 0;
  uint16_t upos = unknown;
  uint16_t xpos = unknown;
  uint16_t bundle = unknown;
  uint16_t script = unknown;                       // An index into the form's scripts.
  std::array<uint8_t, lettering_count> casings{};  // A bit for each that gives the lemma; none if it is unknown.
  bool has_marks = false;
  uint16_t head = unknown;
  uint16_t deprel = unknown;
  uint16_t lifted_head = unknown;  // Its head in the tree that a transition system learns, if every head is known.
};

using Example = std::vector<Word>;

// Outputs of which one is right.
struct Choice {
  uint16_t first = 0;
  uint16_t count = 0;
};

// What the numbers in examples refer to.
struct Inventory {
  std::vector<Form> forms;
  Choice upos;
  Choice xpos;
  std::vector<Choice> attributes;
  std::vector<std::vector<uint16_t>> bundles;  // Each one's parts, in order.
  std::vector<uint16_t> upos_rows;
  uint16_t hidden_row = 0;
};

}  // namespace oksa::network
