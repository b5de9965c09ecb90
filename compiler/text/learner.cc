#include "compiler/text/learner.h"

#include <algorithm>
#include <cmath>

namespace oksa::text {

float Learner::score(const Features& features) const {
  float sum = 0;
  for (size_t index = 0; index < features.templates.size(); ++index)
    sum += weights_[features.slot(index, static_cast<uint32_t>(weights_.size()))];
  return sum;
}

void Learner::update(const Features& features, float error) {
  constexpr float negligible = 1e-3F;
  if (std::abs(error) < negligible) return;
  for (size_t index = 0; index < features.templates.size(); ++index) {
    const uint32_t slot = features.slot(index, static_cast<uint32_t>(weights_.size()));
    squares_[slot] += error * error;
    weights_[slot] -= rate_ * error / std::sqrt(squares_[slot]);
  }
}

void Learner::learn(const Features& features, bool answer) {
  update(features, (1 / (1 + std::exp(-score(features)))) - (answer ? 1.0F : 0.0F));
}

std::vector<int8_t> Learner::quantise() const {
  std::vector<int8_t> quantised;
  quantised.reserve(weights_.size());
  for (const float weight : weights_)
    quantised.push_back(static_cast<int8_t>(std::clamp(std::round(weight * weight_unit), -127.0F, 127.0F)));
  return quantised;
}

std::vector<uint16_t> make_word_classes(std::span<const ClassedWord> words, size_t most_cells) {
  constexpr size_t cells_a_word = 4;
  std::vector<uint16_t> cells(std::min((cells_a_word * words.size()) + 1, most_cells));
  for (const auto& [key, word_class] : words) {
    uint16_t& first = cells[WordClasses::cell(key, 0, cells.size())];
    uint16_t& cell = first == 0 ? first : cells[WordClasses::cell(key, 1, cells.size())];
    if (cell == 0) cell = static_cast<uint16_t>(WordClasses::fingerprint(key) | word_class);
  }
  return cells;
}

}  // namespace oksa::text
