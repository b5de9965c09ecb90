// Tests whether two systems differ, by paired bootstrap resampling of the gold sentences (Koehn, "Statistical
// Significance Tests for Machine Translation Evaluation"; Berg-Kirkpatrick and others, "An Empirical Investigation of
// Statistical Significance in NLP").
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "compiler/eval/score.h"

namespace oksa::eval {

struct Difference {
  double first = 0;  // Each system's F1.
  double second = 0;
  double low = 0;  // The 95% percentile interval of second less first.
  double high = 0;
  double p_value = 1;  // Two-sided.
};

// In the order of `metrics`.
using Comparison = std::array<Difference, metrics.size()>;

// Takes each system's score_sentences against one gold file. `samples` is at least 1.
Comparison compare(const std::vector<Scores>& first, const std::vector<Scores>& second, size_t samples, uint64_t seed);

}  // namespace oksa::eval
