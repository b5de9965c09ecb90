#include "compiler/morphs/evaluation.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace oksa::morphs {
namespace {

double share(double part, size_t whole) { return whole == 0 ? 1 : part / static_cast<double>(whole); }

}  // namespace

void BoundaryScore::add(std::span<const Cuts> gold, std::span<const Cuts> system) {
  const auto distance = [](Cuts right, Cuts found) {
    return std::pair(std::popcount(right ^ found), -std::popcount(right & found));
  };
  std::pair nearest(gold.front(), system.front());
  Accuracy best{.precision = 0, .recall = 0};
  for (const Cuts right : gold) {
    for (const Cuts found : system) {
      if (distance(right, found) < distance(nearest.first, nearest.second)) nearest = {right, found};
      best.precision = std::max(best.precision, share(std::popcount(right & found), std::popcount(found)));
      best.recall = std::max(best.recall, share(std::popcount(right & found), std::popcount(right)));
    }
  }
  ++words;
  exact_words += nearest.first == nearest.second ? 1 : 0;
  gold_cuts += std::popcount(nearest.first);
  system_cuts += std::popcount(nearest.second);
  correct_cuts += std::popcount(nearest.first & nearest.second);
  precision_sum_ += best.precision;
  recall_sum_ += best.recall;
}

Accuracy BoundaryScore::overall() const {
  const auto correct = static_cast<double>(correct_cuts);
  return {.precision = share(correct, system_cuts), .recall = share(correct, gold_cuts)};
}

Accuracy BoundaryScore::by_word() const {
  return {.precision = share(precision_sum_, words), .recall = share(recall_sum_, words)};
}

}  // namespace oksa::morphs
