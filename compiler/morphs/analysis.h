// Words with their counts and their cuts, which is what every segmenter is trained on.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "runtime/morphs/segmenter.h"

namespace oksa::morphs {

struct WordCount {
  std::u32string word;  // Folded.
  uint64_t count;
};

struct Analysis {
  std::u32string word;
  uint64_t count = 1;
  Cuts cuts = 0;
};

struct Annotation {
  std::u32string word;
  std::vector<Cuts> alternatives;  // At least one.
  std::u32string cased;            // The word in its own case, if that is not `word`.
};

inline std::vector<std::u32string_view> morphs_of(std::u32string_view word, Cuts cuts) {
  std::vector<std::u32string_view> morphs;
  size_t start = 0;
  for (; cuts != 0; cuts &= cuts - 1) {
    const auto end = static_cast<size_t>(std::countr_zero(cuts));
    morphs.push_back(word.substr(start, end - start));
    start = end;
  }
  morphs.push_back(word.substr(start));
  return morphs;
}

}  // namespace oksa::morphs
