#include "compiler/clusters/hierarchy.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <ranges>

namespace oksa::clusters {
namespace {

// What the sum of n log n gains when two counts become one.
double pooling(uint64_t first, uint64_t second) {
  return first == 0 || second == 0 ? 0 : n_log_n(first + second) - n_log_n(first) - n_log_n(second);
}

class Merger {
 public:
  explicit Merger(const Classes& classes)
      : size_(classes.count), counts_(classes.bigrams), gains_(size_ * size_), totals_(size_), live_(size_) {
    std::ranges::iota(live_, size_t{0});
    for (const size_t a : live_)
      for (const size_t b : live_) totals_[a] += count(a, b);
    for (const size_t a : live_)
      for (size_t b = a + 1; b < size_; ++b) gain(a, b) = compute_gain(a, b);
  }

  // Merges the second class of the best pair into the first.
  std::pair<size_t, size_t> merge_best() {
    const auto [kept, gone] = best_pair();
    std::erase(live_, gone);
    update_others(kept, gone, [&](size_t a, size_t b) { return count(a, b); });
    update_others(kept, gone, [&](size_t a, size_t b) { return count(b, a); });
    count(kept, kept) += count(gone, gone);
    for (const size_t other : live_) {
      count(kept, other) += count(gone, other);
      count(other, kept) += count(other, gone);
    }
    totals_[kept] += totals_[gone];
    for (const size_t other : live_)
      if (other != kept) gain(std::min(other, kept), std::max(other, kept)) = compute_gain(other, kept);
    return {kept, gone};
  }

 private:
  uint32_t& count(size_t first, size_t second) { return counts_[(first * size_) + second]; }
  double& gain(size_t lower, size_t higher) { return gains_[(lower * size_) + higher]; }

  double compute_gain(size_t a, size_t b) {
    double sum = pooling(count(a, a), count(a, b)) + pooling(count(b, a), count(b, b)) +
                 pooling(count(a, a) + count(a, b), count(b, a) + count(b, b)) - (2 * pooling(totals_[a], totals_[b]));
    for (const size_t other : live_)
      if (other != a && other != b)
        sum += pooling(count(a, other), count(b, other)) + pooling(count(other, a), count(other, b));
    return sum;
  }

  std::pair<size_t, size_t> best_pair() {
    std::pair best(live_[0], live_[1]);
    double most = -INFINITY;
    for (size_t index = 0; index < live_.size(); ++index) {
      for (const size_t b : std::span(live_).subspan(index + 1)) {
        if (gain(live_[index], b) <= most) continue;
        most = gain(live_[index], b);
        best = {live_[index], b};
      }
    }
    return best;
  }

  // Every other pair now pools its counts with one class on this side, in place of two.
  void update_others(size_t kept, size_t gone, auto side) {
    struct Meeting {
      size_t other;
      uint32_t kept;
      uint32_t gone;
    };
    std::vector<Meeting> meetings;
    for (const size_t other : live_)
      if (other != kept && side(other, kept) + side(other, gone) > 0)
        meetings.push_back({other, side(other, kept), side(other, gone)});
    for (const auto& [index, a] : std::views::enumerate(meetings))
      for (const Meeting& b : std::span(meetings).subspan(index + 1))
        gain(a.other, b.other) +=
            pooling(a.kept + a.gone, b.kept + b.gone) - pooling(a.kept, b.kept) - pooling(a.gone, b.gone);
  }

  size_t size_;
  std::vector<uint32_t> counts_;
  std::vector<double> gains_;
  std::vector<uint64_t> totals_;
  std::vector<size_t> live_;
};

}  // namespace

std::vector<std::string> find_paths(const Classes& classes) {
  if (classes.count == 1) return {"0"};
  Merger merger(classes);
  std::vector<std::pair<size_t, size_t>> merges;
  while (merges.size() + 1 < classes.count) merges.push_back(merger.merge_best());
  std::vector<std::string> paths(classes.count);
  for (const auto [kept, gone] : merges | std::views::reverse) {
    paths[gone] = paths[kept] + '1';
    paths[kept] += '0';
  }
  return paths;
}

}  // namespace oksa::clusters
