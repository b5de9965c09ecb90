// Learns from plain text which words are abbreviations, and which have a capital only at the start of a sentence.
// The idea is that of Kiss and Strunk, "Unsupervised Multilingual Sentence Boundary Detection".
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "runtime/text/alphabet.h"

namespace oksa::text {

// An abbreviation or an ordinal with its dot, and the word that followed it.
struct DottedUse {
  std::string dotted;
  std::string next;
};

struct Habits {
  std::vector<uint16_t> classes;  // A WordClasses.
  std::vector<DottedUse> abbreviations;
  std::vector<DottedUse> titles;  // Short words that lead names, and that some writers would give a dot.
  std::vector<DottedUse> ordinals;
};

// Each text has a sentence or a paragraph a line.
Habits learn_habits(const Alphabet& alphabet, std::string_view treebank_text, std::string_view raw, size_t most_cells);

}  // namespace oksa::text
