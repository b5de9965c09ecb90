// Tells a treebank's compound marks, as in `puu#tarha`, from the characters of its lemmas.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "compiler/corpus/treebank.h"

namespace oksa::morphs {

// The ASCII characters that this treebank uses as marks, commonest first. Often there are none.
std::u32string find_marks(std::span<const corpus::Sentence> train);

struct MarkedLemma {
  struct Mark {
    size_t offset;  // In bytes of `plain`.
    char mark;
  };
  std::string plain;
  std::vector<Mark> marks;
};

// A mark that stands for a hyphen of the form leaves that hyphen, and one that the form has too is no mark.
MarkedLemma take_marks(std::string_view lemma, std::string_view form, std::u32string_view marks);

inline std::string without_marks(std::string_view lemma, std::string_view form, std::u32string_view marks) {
  return take_marks(lemma, form, marks).plain;
}

}  // namespace oksa::morphs
