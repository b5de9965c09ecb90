// Scores a segmenter's cuts against the right ones.
#pragma once

#include <cstddef>
#include <span>

#include "runtime/morphs/cuts.h"

namespace oksa::morphs {

struct Accuracy {
  double precision = 1;
  double recall = 1;

  [[nodiscard]] double f() const { return precision + recall > 0 ? 2 * precision * recall / (precision + recall) : 0; }
};

class BoundaryScore {
 public:
  // Each side has one analysis of the word, or several.
  void add(std::span<const Cuts> gold, std::span<const Cuts> system);

  // Over all boundaries, where a word counts the pair of analyses that differ least.
  [[nodiscard]] Accuracy overall() const;
  // The mean over words of the best precision and the best recall, which is what Morfessor reports.
  [[nodiscard]] Accuracy by_word() const;

  size_t words = 0;
  size_t exact_words = 0;
  size_t gold_cuts = 0;
  size_t system_cuts = 0;
  size_t correct_cuts = 0;

 private:
  double precision_sum_ = 0;
  double recall_sum_ = 0;
};

}  // namespace oksa::morphs
