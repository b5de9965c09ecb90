#include "compiler/clusters/exchange.h"

#include <algorithm>
#include <cmath>
#include <span>

namespace oksa::clusters {
namespace {

constexpr uint32_t no_class = UINT32_MAX;

double gain_of(uint64_t count, uint64_t added) { return n_log_n(count + added) - n_log_n(count); }

// Class bigram counts with a row for each class on one side. Most words meet most classes once, so the gain from one
// more is kept ready, and scoring such a neighbour is a sum of vectors.
class Counts {
 public:
  explicit Counts(size_t classes) : classes_(classes), counts_(classes * classes), steps_(classes * classes) {}

  void add(size_t row, size_t column, int64_t change) {
    const size_t cell = (row * classes_) + column;
    counts_[cell] = static_cast<uint32_t>(counts_[cell] + change);
    steps_[cell] = static_cast<float>(gain_of(counts_[cell], 1));
  }

  void add_gains(size_t row, uint32_t added, std::span<float> gains) const {
    const size_t first = row * classes_;
    if (added == 1) {
      for (size_t column = 0; column < classes_; ++column) gains[column] += steps_[first + column];
      return;
    }
    for (size_t column = 0; column < classes_; ++column)
      gains[column] += static_cast<float>(gain_of(counts_[first + column], added));
  }

  [[nodiscard]] uint32_t at(size_t row, size_t column) const { return counts_[(row * classes_) + column]; }
  [[nodiscard]] const std::vector<uint32_t>& all() const { return counts_; }

 private:
  size_t classes_;
  std::vector<uint32_t> counts_;
  std::vector<float> steps_;
};

// How often a word meets each class on one side.
struct Context {
  std::vector<uint32_t> counts;
  std::vector<uint32_t> classes;  // Those with a count.
  uint32_t total = 0;
};

class Exchange {
 public:
  Exchange(const Bigrams& text, size_t classes)
      : text_(&text),
        of_word_(text.words.size(), no_class),
        sizes_(classes),
        tokens_(classes),
        gains_(classes),
        by_first_(classes),
        by_second_(classes),
        before_{.counts = std::vector<uint32_t>(classes)},
        after_(before_) {}

  // Each word joins the class that suits it among the commoner words, as in Brown's own search.
  void place_words() {
    for (uint32_t word = 0; word < of_word_.size(); ++word) {
      look_around(word);
      change(word, word < sizes_.size() ? word : best_class(word, no_class), 1);
    }
  }

  // Returns the share of the words that moved.
  double move_words() {
    size_t moved = 0;
    for (uint32_t word = 0; word < of_word_.size(); ++word) {
      const uint32_t old = of_word_[word];
      if (sizes_[old] == 1) continue;
      look_around(word);
      change(word, old, -1);
      change(word, best_class(word, old), 1);
      moved += of_word_[word] != old ? 1 : 0;
    }
    return static_cast<double>(moved) / static_cast<double>(of_word_.size());
  }

  [[nodiscard]] Classes result() const {
    return {.count = sizes_.size(), .of_word = of_word_, .bigrams = by_first_.all()};
  }

 private:
  void look_around(uint32_t word) {
    gather(word, text_->before[word], before_);
    gather(word, text_->after[word], after_);
  }

  void gather(uint32_t word, std::span<const Neighbour> neighbours, Context& context) {
    for (const uint32_t other : context.classes) context.counts[other] = 0;
    context.classes.clear();
    context.total = repeats_ = 0;
    for (const auto [other, count] : neighbours) {
      if (other == word) repeats_ = count;
      if (other == word || of_word_[other] == no_class) continue;
      if (context.counts[of_word_[other]] == 0) context.classes.push_back(of_word_[other]);
      context.counts[of_word_[other]] += count;
      context.total += count;
    }
  }

  void count(uint32_t first, uint32_t second, int64_t change) {
    by_first_.add(first, second, change);
    by_second_.add(second, first, change);
  }

  void change(uint32_t word, uint32_t target, int64_t sign) {
    for (const uint32_t other : before_.classes) count(other, target, sign * before_.counts[other]);
    for (const uint32_t other : after_.classes) count(target, other, sign * after_.counts[other]);
    count(target, target, sign * repeats_);
    sizes_[target] += sign;
    tokens_[target] += sign * text_->counts[word];
    of_word_[word] = target;
  }

  // The sums over each side have priced the class's bigram with itself twice over, and apart.
  [[nodiscard]] double own_bigram_correction(uint32_t target) const {
    const uint32_t own = by_first_.at(target, target);
    const uint32_t before = before_.counts[target];
    const uint32_t after = after_.counts[target];
    return gain_of(own, before + after + repeats_) - gain_of(own, before) - gain_of(own, after);
  }

  uint32_t best_class(uint32_t word, uint32_t old) {
    constexpr float least_gain = 1e-3F;
    // Until every word has a class, only part of a word's bigrams are counted.
    const uint32_t count = text_->counts[word];
    const double sides = static_cast<double>(before_.total + after_.total + (2 * repeats_)) / count;
    for (size_t target = 0; target < gains_.size(); ++target)
      gains_[target] = static_cast<float>(-sides * gain_of(tokens_[target], count));
    for (const uint32_t other : before_.classes) by_first_.add_gains(other, before_.counts[other], gains_);
    for (const uint32_t other : after_.classes) by_second_.add_gains(other, after_.counts[other], gains_);
    for (uint32_t target = 0; target < gains_.size() && repeats_ > 0; ++target)
      gains_[target] += static_cast<float>(own_bigram_correction(target));
    for (const uint32_t target : before_.classes)
      gains_[target] += repeats_ > 0 ? 0 : static_cast<float>(own_bigram_correction(target));
    if (old != no_class) gains_[old] += least_gain;
    return static_cast<uint32_t>(std::ranges::max_element(gains_) - gains_.begin());
  }

  const Bigrams* text_;
  std::vector<uint32_t> of_word_;
  std::vector<int64_t> sizes_;
  std::vector<int64_t> tokens_;
  std::vector<float> gains_;
  Counts by_first_;
  Counts by_second_;
  Context before_;
  Context after_;
  uint32_t repeats_ = 0;  // How often the word follows itself.
};

}  // namespace

Classes find_classes(const Bigrams& text, size_t count) {
  constexpr int most_rounds = 10;
  constexpr double settled_share = 0.01;
  Exchange exchange(text, count);
  exchange.place_words();
  for (int round = 0; round < most_rounds; ++round)
    if (exchange.move_words() < settled_share) break;
  return exchange.result();
}

}  // namespace oksa::clusters
