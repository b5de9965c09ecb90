#include "compiler/eval/bootstrap.h"

#include <algorithm>
#include <cmath>
#include <vector>

#include "compiler/random.h"

namespace oksa::eval {
namespace {

// The numerators and denominators of each metric's two F1s, side by side so that adding a sentence is a vector sum.
constexpr size_t terms_per_metric = 4;
using Terms = std::array<uint64_t, terms_per_metric * metrics.size()>;

Terms to_terms(const Scores& first, const Scores& second) {
  Terms terms{};
  size_t next = 0;
  for (const Metric& metric : metrics) {
    for (const Score& score : {first.*metric.score, second.*metric.score}) {
      terms[next++] = 2 * score.correct;
      terms[next++] = score.gold + score.system;
    }
  }
  return terms;
}

Terms resample(std::span<const Terms> sentences, Random& random) {
  Terms sum{};
  for (size_t drawn = 0; drawn < sentences.size(); ++drawn) {
    const Terms& terms = sentences[random.below(sentences.size())];
    for (size_t index = 0; index < sum.size(); ++index) sum[index] += terms[index];
  }
  return sum;
}

double gain(const Terms& terms, size_t metric) {
  const auto own = std::span(terms).subspan(terms_per_metric * metric);
  return Score::share(own[2], own[3]) - Score::share(own[0], own[1]);
}

Difference summarise(double first, double second, std::vector<double>& gains) {
  constexpr double rounding = 1e-12;
  const double observed = second - first;
  // Centred on the observed gain, the samples stand for a world in which the systems are equal.
  const auto as_extreme = std::ranges::count_if(
      gains, [&](double sample) { return std::abs(sample - observed) >= std::abs(observed) - rounding; });
  std::ranges::sort(gains);
  const size_t tail = gains.size() / 40;
  return {.first = first,
          .second = second,
          .low = gains[tail],
          .high = gains[gains.size() - 1 - tail],
          .p_value = Score::share(static_cast<size_t>(as_extreme) + 1, gains.size() + 1)};
}

}  // namespace

Comparison compare(const std::vector<Scores>& first, const std::vector<Scores>& second, size_t samples, uint64_t seed) {
  std::vector<Terms> sentences(first.size());
  std::ranges::transform(first, second, sentences.begin(), to_terms);
  Random random(seed);
  std::array<std::vector<double>, metrics.size()> gains;
  for (size_t sample = 0; sample < samples; ++sample) {
    const Terms sum = resample(sentences, random);
    for (size_t metric = 0; metric < metrics.size(); ++metric) gains[metric].push_back(gain(sum, metric));
  }
  const Scores first_total = total(first);
  const Scores second_total = total(second);
  Comparison comparison;
  for (size_t metric = 0; metric < metrics.size(); ++metric) {
    const auto member = metrics[metric].score;
    comparison[metric] = summarise((first_total.*member).f1(), (second_total.*member).f1(), gains[metric]);
  }
  return comparison;
}

}  // namespace oksa::eval
