#include "compiler/morphs/random_field.h"

#include <algorithm>
#include <bit>
#include <cmath>

#include "runtime/hash.h"

namespace oksa::morphs {

void Lattice::reset(uint32_t characters) {
  size = characters;
  hashes.clear();
  ends.resize(1);
}

float RandomField::score(const Lattice& word, size_t item) const {
  float sum = 0;
  for (size_t index = word.ends[item]; index < word.ends[item + 1]; ++index)
    sum += weights_[scale_down(word.hashes[index], weights_.size())];
  return sum;
}

void RandomField::descend(const Lattice& word, size_t item, double gradient) {
  if (Weights::is_negligible(gradient)) return;
  for (size_t index = word.ends[item]; index < word.ends[item + 1]; ++index)
    weights_.descend(scale_down(word.hashes[index], weights_.size()), static_cast<float>(gradient));
}

void RandomField::forward_backward(const Lattice& word) {
  // Scores are bounded so that no path's odds can leave the range of a double.
  const float bound = std::min(80.0F, 640.0F / static_cast<float>(word.size));
  forward_ = {1};
  size_t item = 0;
  for (uint32_t start = 0; start < word.size; ++start) {
    const float cut = score(word, item++);
    for (uint32_t end = start + 1; end <= word.size; ++end) {
      odds_[start][end] = std::exp(std::clamp(cut + score(word, item++), -bound, bound));
      forward_[end] += forward_[start] * odds_[start][end];
    }
  }
  backward_[word.size] = 1 / forward_[word.size];
  for (uint32_t start = word.size; start-- > 0;) {
    backward_[start] = 0;
    for (uint32_t end = start + 1; end <= word.size; ++end) backward_[start] += odds_[start][end] * backward_[end];
  }
}

void RandomField::learn(const Lattice& word, Cuts cuts) {
  forward_backward(word);
  size_t item = 0;
  for (uint32_t start = 0; start < word.size; ++start) {
    const bool is_start = start == 0 || (cuts >> start & 1) != 0;
    const uint32_t right_end =
        is_start ? std::min<uint32_t>(start + 1 + std::countr_zero(cuts >> start >> 1), word.size) : 0;
    descend(word, item++, (forward_[start] * backward_[start]) - (is_start ? 1 : 0));
    for (uint32_t end = start + 1; end <= word.size; ++end)
      descend(word, item++, (forward_[start] * odds_[start][end] * backward_[end]) - (end == right_end ? 1 : 0));
  }
}

Cuts RandomField::likely_cuts(const Lattice& word) {
  forward_backward(word);
  Cuts cuts = 0;
  for (uint32_t start = 1; start < word.size; ++start) cuts |= Cuts{forward_[start] * backward_[start] > 0.5} << start;
  return cuts;
}

}  // namespace oksa::morphs
