#include "compiler/morphs/baseline.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <ranges>

#include "compiler/morphs/split_trees.h"
#include "compiler/random.h"

namespace oksa::morphs {
namespace {

// Training ends when an epoch gains less than this for each word token, as in Morfessor.
constexpr double least_gain_in_nats = 0.005;
constexpr size_t most_epochs = 40;

// Calls `visit` for each stretch of the word between its forced cuts.
void visit_pieces(SplitTrees& trees, std::u32string_view word, std::u32string_view forced, auto visit) {
  trees.focus(word);
  const auto size = static_cast<uint32_t>(std::min<size_t>(word.size(), longest_word));
  for (uint32_t start = 0, end = 1; end <= size; ++end) {
    if (end < size && !forced.contains(word[end - 1]) && !forced.contains(word[end])) continue;
    visit(SplitTrees::Stretch{.start = start, .end = end});
    start = end;
  }
}

void read_cuts(SplitTrees& trees, std::span<Analysis> words, std::u32string_view forced) {
  for (Analysis& word : words) {
    word.cuts = 0;
    visit_pieces(trees, word.word, forced,
                 [&](auto piece) { word.cuts |= trees.cuts(piece) | Cuts{1} << piece.start; });
    word.cuts &= ~Cuts{1};
  }
}

// Of the word in focus. A missing morph outweighs any number of rare ones.
double analysis_cost(const SplitTrees& trees, std::u32string_view word, Cuts cuts) {
  constexpr double missing_cost = 1e4;
  double cost = 0;
  uint32_t start = 0;
  for (const auto morph : morphs_of(word.substr(0, longest_word), cuts)) {
    const auto end = static_cast<uint32_t>(start + morph.size());
    const int64_t count = trees.morph_count({.start = start, .end = end});
    cost += count > 0 ? std::log(trees.morph_tokens() / static_cast<double>(count)) : missing_cost;
    start = end;
  }
  return cost;
}

void choose_annotations(SplitTrees& trees, const BaselineOptions& options, uint64_t word_tokens) {
  if (options.annotations.empty()) return;
  trees.clear_annotations();
  for (const Annotation& annotation : options.annotations) {
    trees.focus(annotation.word);
    const auto cost = [&](Cuts cuts) { return analysis_cost(trees, annotation.word, cuts); };
    trees.annotate(std::ranges::min(annotation.alternatives, {}, cost));
  }
  const double balance = static_cast<double>(word_tokens) / static_cast<double>(options.annotations.size());
  trees.annotation_weight = options.annotation_weight > 0 ? options.annotation_weight : trees.corpus_weight * balance;
}

// Moves the corpus weight in steps that halve whenever the direction turns.
class Steering {
 public:
  // Returns whether the weight has settled.
  bool adjust(double& weight, double miss) {
    const int direction = miss > 0 ? 1 : -1;
    if (miss * last_direction_ < 0) step_ /= 2;
    if (miss == 0 || step_ < least_step) return true;
    last_direction_ = direction;
    weight = std::clamp(weight * std::exp(direction * step_), 1 / most_weight, most_weight);
    return false;
  }

 private:
  static constexpr double least_step = 0.005;
  static constexpr double most_weight = 1e6;
  double step_ = 0.4;
  int last_direction_ = 0;
};

}  // namespace

Baseline train_baseline(std::vector<Analysis> words, const BaselineOptions& options) {
  const uint64_t word_tokens =
      std::ranges::fold_left(words | std::views::transform(&Analysis::count), uint64_t{0}, std::plus{});
  SplitTrees trees(word_tokens);
  trees.corpus_weight = options.corpus_weight;
  for (const Analysis& word : words)
    visit_pieces(trees, word.word, options.forced,
                 [&](auto piece) { trees.add(piece, static_cast<int64_t>(word.count)); });
  std::vector<std::u32string_view> order(std::from_range, words | std::views::transform(&Analysis::word));
  Random random(options.seed);
  Steering steering;
  size_t epochs = 0;
  Baseline nearest;
  double least_miss = INFINITY;
  for (bool settled = false; !settled && epochs < most_epochs; ++epochs) {
    choose_annotations(trees, options, word_tokens);
    const double before = trees.cost();
    random.shuffle(order);
    for (const auto word : order) visit_pieces(trees, word, options.forced, [&](auto piece) { trees.resplit(piece); });
    settled = before - trees.cost() <= least_gain_in_nats * static_cast<double>(word_tokens);
    if (!options.steer || epochs == 0) continue;
    read_cuts(trees, words, options.forced);
    const double miss = options.steer(words);
    if (std::abs(miss) <= least_miss) {
      least_miss = std::abs(miss);
      nearest = {.analyses = words, .cost = trees.cost(), .corpus_weight = trees.corpus_weight, .epochs = epochs + 1};
    }
    settled &= steering.adjust(trees.corpus_weight, miss);
  }
  if (!nearest.analyses.empty()) return nearest;
  read_cuts(trees, words, options.forced);
  return {.analyses = std::move(words), .cost = trees.cost(), .corpus_weight = trees.corpus_weight, .epochs = epochs};
}

Baseline train_productive_baseline(std::vector<Analysis> words, BaselineOptions options) {
  constexpr double too_few_cuts = 0.7;
  constexpr double usual_cuts = 1.4;
  Baseline plain = train_baseline(std::move(words), options);
  if (mean_cuts(plain.analyses) >= too_few_cuts) return plain;
  options.steer = [](std::span<const Analysis> cut) { return -shortfall(usual_cuts, mean_cuts(cut)); };
  return train_baseline(std::move(plain.analyses), options);
}

double shortfall(double wanted, double value) { return std::abs(wanted - value) <= wanted / 100 ? 0 : wanted - value; }

double mean_cuts(std::span<const Analysis> words) {
  double cuts = 0;
  for (const Analysis& word : words) cuts += std::popcount(word.cuts);
  return cuts / static_cast<double>(std::max<size_t>(words.size(), 1));
}

}  // namespace oksa::morphs
