#include "compiler/morphs/split_trees.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numbers>
#include <ranges>

#include "compiler/morphs/entropy.h"
#include "runtime/hash.h"

namespace oksa::morphs {
namespace {

constexpr uint64_t radix = 0x9E3779B97F4A7C15U;
constexpr auto powers = [] {
  std::array<uint64_t, longest_word + 1> table{1};
  for (size_t index = 1; index < table.size(); ++index) table[index] = table[index - 1] * radix;
  return table;
}();

// The log count that stands in for an annotated morph which the lexicon lacks.
constexpr double missing_log_count = -9999.9;

double log_count(int64_t count) { return count > 0 ? std::log(static_cast<double>(count)) : missing_log_count; }

double log_factorial(int64_t n) {
  if (n < 2) return 0;
  const auto x = static_cast<double>(n);
  return ((x + 0.5) * std::log(x)) - x + (0.5 * std::log(2 * std::numbers::pi)) + (1 / (12 * x));
}

// The cost of saying how `tokens` are shared among `types`.
double frequency_cost(int64_t tokens, int64_t types) {
  return log_factorial(tokens - 1) - log_factorial(types - 1) - log_factorial(tokens - types);
}

}  // namespace

// The morphs that a candidate would add to.
struct SplitTrees::Leaves {
  struct Leaf {
    uint64_t key;
    int64_t count;
    int64_t times;
    double spelling_cost;
    bool annotated;
  };

  void add(const Leaf& leaf) {
    ++tokens;
    for (Leaf& other : std::span(leaves).first(size)) {
      if (other.key != leaf.key) continue;
      ++other.times;
      return;
    }
    leaves[size++] = leaf;
    novel += leaf.count == 0 ? 1 : 0;
  }

  std::array<Leaf, longest_word> leaves;
  size_t size = 0;
  int64_t tokens = 0;
  int64_t novel = 0;
};

// Letters are priced once a word. Morfessor reprices them for each candidate, which moves only the second order.
void SplitTrees::focus(std::u32string_view word) {
  size_ = static_cast<uint32_t>(std::min<size_t>(word.size(), longest_word));
  const double log_total = std::log(static_cast<double>(lexicon_letters_ + morphs_ + 1));
  for (uint32_t index = 0; index < size_; ++index) {
    hashes_[index + 1] = (hashes_[index] * radix) + mix(radix, word[index]);
    letters_[index] = &letter_counts_[word[index]];
    spelling_costs_[index + 1] = spelling_costs_[index] + log_total - log_count(std::max<int64_t>(*letters_[index], 1));
  }
  // A new morph also pays for its end, and gains from the lexicon's order being free.
  ending_cost_ = log_total - (2 * log_count(morphs_ + 1));
}

uint64_t SplitTrees::key(Stretch stretch) const {
  const uint64_t hash = hashes_[stretch.end] - (hashes_[stretch.start] * powers[stretch.end - stretch.start]);
  return std::max<uint64_t>(mix(hash, 0), 1);
}

size_t SplitTrees::slot(uint64_t key) const {
  const size_t mask = nodes_.size() - 1;
  size_t index = key & mask;
  while (nodes_[index].key != key && nodes_[index].key != 0) index = (index + 1) & mask;
  return index;
}

// Nodes whose count has fallen to 0 stay until now.
void SplitTrees::grow() {
  auto live = std::move(nodes_);
  std::erase_if(live, [](const Node& node) { return node.count == 0 && node.annotated == 0; });
  used_ = live.size();
  nodes_.assign(std::bit_ceil((used_ * 3) + 1024), Node{});
  for (const Node& node : live) nodes_[slot(node.key)] = node;
}

SplitTrees::Node& SplitTrees::insert(uint64_t key) {
  if (used_ * 2 > nodes_.size()) grow();
  Node& node = nodes_[slot(key)];
  used_ += node.key == 0 ? 1 : 0;
  node.key = key;
  return node;
}

void SplitTrees::spell(Stretch stretch, int64_t change) {
  morphs_ += change;
  lexicon_letters_ += change * (stretch.end - stretch.start);
  for (uint32_t index = stretch.start; index < stretch.end; ++index) *letters_[index] += change;
}

void SplitTrees::add(Stretch stretch, int64_t count) {
  Node& node = insert(key(stretch));
  const uint32_t middle = stretch.start + static_cast<uint32_t>(node.split);
  const bool was_absent = node.count == 0;
  node.count += count;
  if (node.count == 0) node.split = 0;
  if (middle > stretch.start) {
    add({.start = stretch.start, .end = middle}, count);
    add({.start = middle, .end = stretch.end}, count);
    return;
  }
  morph_tokens_ += count;
  if (was_absent || node.count == 0) spell(stretch, was_absent ? 1 : -1);
}

void SplitTrees::gather(Stretch stretch, Leaves& leaves) const {
  const uint64_t wanted = key(stretch);
  const Node& node = nodes_[slot(wanted)];
  if (node.split == 0) {
    const double spelling_cost = spelling_costs_[stretch.end] - spelling_costs_[stretch.start] + ending_cost_;
    leaves.add({.key = wanted,
                .count = node.count,
                .times = 1,
                .spelling_cost = spelling_cost,
                .annotated = node.annotated != 0});
    return;
  }
  const uint32_t middle = stretch.start + static_cast<uint32_t>(node.split);
  gather({.start = stretch.start, .end = middle}, leaves);
  gather({.start = middle, .end = stretch.end}, leaves);
}

double SplitTrees::leaf_cost(const Leaves& leaves, int64_t count) const {
  double cost = 0;
  for (const auto& leaf : std::span(leaves.leaves).first(leaves.size)) {
    const int64_t after = leaf.count + (leaf.times * count);
    cost -= corpus_weight * (x_log_x(static_cast<double>(after)) - x_log_x(static_cast<double>(leaf.count)));
    if (leaf.count == 0) cost += leaf.spelling_cost;
    if (leaf.annotated)
      cost -= annotation_weight * annotated_counts_.at(leaf.key) * (log_count(after) - log_count(leaf.count));
  }
  return cost;
}

// The terms that depend only on how many morphs and tokens there are.
double SplitTrees::size_cost(int64_t more_tokens, int64_t more_morphs) const {
  const int64_t tokens = morph_tokens_ + more_tokens;
  const double events = static_cast<double>(tokens) + word_tokens_;
  return (((corpus_weight * events) + (annotation_weight * (annotated_tokens_ + annotated_words_))) *
          std::log(events)) +
         frequency_cost(tokens, morphs_ + more_morphs);
}

// Unlike Morfessor, this prices a candidate without applying it.
uint32_t SplitTrees::best_split(Stretch stretch, int64_t count) const {
  for (uint32_t middle = stretch.start + 1; middle < stretch.end; ++middle) {
    __builtin_prefetch(&nodes_[key({.start = stretch.start, .end = middle}) & (nodes_.size() - 1)]);
    __builtin_prefetch(&nodes_[key({.start = middle, .end = stretch.end}) & (nodes_.size() - 1)]);
  }
  constexpr int64_t remembered_tokens = 8;
  std::array<std::array<double, 3>, remembered_tokens> size_costs{};
  uint32_t best = stretch.start;
  double least = INFINITY;
  for (uint32_t middle = stretch.start; middle < stretch.end; ++middle) {
    Leaves leaves;
    if (middle > stretch.start) gather({.start = stretch.start, .end = middle}, leaves);
    gather({.start = middle, .end = stretch.end}, leaves);
    double once = 0;
    double& sizes =
        leaves.tokens < remembered_tokens && leaves.novel < 3 ? size_costs[leaves.tokens][leaves.novel] : once;
    if (sizes == 0) sizes = size_cost(leaves.tokens * count, leaves.novel);
    const double cost = sizes + leaf_cost(leaves, count);
    if (cost > least) continue;
    least = cost;
    best = middle;
  }
  return best;
}

void SplitTrees::resplit(Stretch stretch) {
  if (stretch.end - stretch.start < 2) return;
  const int64_t count = nodes_[slot(key(stretch))].count;
  add(stretch, -count);
  const uint32_t middle = best_split(stretch, count);
  insert(key(stretch)).split = middle - stretch.start;
  add(stretch, count);
  if (middle == stretch.start) return;
  resplit({.start = stretch.start, .end = middle});
  resplit({.start = middle, .end = stretch.end});
}

Cuts SplitTrees::cuts(Stretch stretch) const {
  const uint32_t middle = stretch.start + static_cast<uint32_t>(nodes_[slot(key(stretch))].split);
  if (middle == stretch.start) return 0;
  return cuts({.start = stretch.start, .end = middle}) | Cuts{1} << middle |
         cuts({.start = middle, .end = stretch.end});
}

int64_t SplitTrees::morph_count(Stretch stretch) const {
  const Node& node = nodes_[slot(key(stretch))];
  return node.split == 0 ? node.count : 0;
}

void SplitTrees::clear_annotations() {
  for (const uint64_t annotated : annotated_counts_ | std::views::keys) nodes_[slot(annotated)].annotated = 0;
  annotated_counts_.clear();
  annotated_words_ = annotated_tokens_ = 0;
}

void SplitTrees::annotate(Cuts cuts) {
  ++annotated_words_;
  for (uint32_t start = 0; start < size_; cuts &= cuts - 1) {
    const Stretch morph{.start = start, .end = std::min<uint32_t>(std::countr_zero(cuts), size_)};
    insert(key(morph)).annotated = 1;
    ++annotated_counts_[key(morph)];
    ++annotated_tokens_;
    start = morph.end;
  }
}

double SplitTrees::lexicon_cost() const {
  double cost = x_log_x(static_cast<double>(lexicon_letters_ + morphs_)) - x_log_x(static_cast<double>(morphs_));
  int64_t letters = 0;
  for (const int64_t count : letter_counts_ | std::views::values) {
    cost -= x_log_x(static_cast<double>(count));
    letters += count > 0 ? 1 : 0;
  }
  return cost - log_factorial(morphs_) + frequency_cost(lexicon_letters_ + morphs_, letters + 1);
}

double SplitTrees::cost() const {
  if (morphs_ == 0) return 0;
  double corpus = x_log_x(word_tokens_);
  double annotations = annotated_words_ * std::log(word_tokens_);
  for (const Node& node : nodes_) {
    const int64_t count = node.split == 0 ? node.count : 0;
    corpus += x_log_x(static_cast<double>(count));
    if (node.annotated != 0) annotations += annotated_counts_.at(node.key) * log_count(count);
  }
  return size_cost(0, 0) - (corpus_weight * corpus) - (annotation_weight * annotations) + lexicon_cost();
}

}  // namespace oksa::morphs
