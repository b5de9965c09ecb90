// Reads and writes Morfessor's word lists, segmentations and annotations.
#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "compiler/morphs/analysis.h"
#include "compiler/morphs/records.h"
#include "runtime/text/alphabet.h"

namespace oksa::morphs {

// What FlatCat writes after a morph, by Category.
constexpr std::array<std::string_view, 4> category_tags{"/PRE", "/STM", "/SUF", "/ZZZ"};

struct Words {
  std::vector<Analysis> words;  // Those that fold to one spelling are added up, with the place and cuts of the first.
  bool are_cut = false;         // Whether the file is a segmentation,
  bool are_tagged = false;      // and FlatCat's.
};

// A line is `WORD`, `COUNT WORD` or `COUNT m1 + m2 + m3`.
Words read_words(const Records& file, const text::Alphabet& alphabet);

// A line is `WORD m1 m2, m1 m2 m3`. The analyses of a word that has several lines are alternatives too.
std::vector<Annotation> read_annotations(const Records& file, const text::Alphabet& alphabet);

// Reads annotations, a segmentation, or lines of `m1 m2 m3`, whichever most of the lines are.
std::vector<Annotation> read_any_analyses(const Records& file, const text::Alphabet& alphabet);

std::string write_segmentation(std::span<const Analysis> words);

}  // namespace oksa::morphs
