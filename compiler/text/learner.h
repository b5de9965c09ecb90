// Learns the hashed weights and builds the word classes that runtime/text/linear.h reads.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "runtime/text/linear.h"

namespace oksa::text {

// Log-linear weights, by AdaGrad (Duchi, Hazan and Singer, "Adaptive Subgradient Methods").
class Learner {
 public:
  Learner(size_t slot_count, float rate) : weights_(slot_count), squares_(slot_count, 1), rate_(rate) {}

  [[nodiscard]] float score(const Features& features) const;

  // `error` is the loss's derivative by the score.
  void update(const Features& features, float error);

  // One step of logistic regression.
  void learn(const Features& features, bool answer);

  [[nodiscard]] std::vector<int8_t> quantise() const;

 private:
  std::vector<float> weights_;
  std::vector<float> squares_;
  float rate_;
};

struct ClassedWord {
  uint32_t key;
  uint32_t word_class;  // From 1 to 63.
};

// `words` come most important first, since those that find no free cell are left out.
std::vector<uint16_t> make_word_classes(std::span<const ClassedWord> words, size_t most_cells);

}  // namespace oksa::text
