// Trains the weights of a semi-Markov conditional random field over a word's cuts and morphs.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "compiler/morphs/weights.h"
#include "runtime/morphs/cuts.h"

namespace oksa::morphs {

// The feature hashes of a word. For each start in turn it has an item for the cut there (empty at 0), and then one for
// each morph from there, shortest first.
struct Lattice {
  uint32_t size = 0;
  std::vector<uint32_t> hashes;
  std::vector<size_t> ends{0};  // Item i has hashes[ends[i], ends[i + 1]).

  void reset(uint32_t characters);
  void end_item() { ends.push_back(hashes.size()); }
};

class RandomField {
 public:
  explicit RandomField(Weights weights) : weights_(std::move(weights)) {}

  // One step of AdaGrad on the log likelihood of `cuts`.
  void learn(const Lattice& word, Cuts cuts);

  // The cuts that are likelier than not.
  Cuts likely_cuts(const Lattice& word);

  [[nodiscard]] const Weights& weights() const { return weights_; }

 private:
  [[nodiscard]] float score(const Lattice& word, size_t item) const;
  void descend(const Lattice& word, size_t item, double gradient);
  void forward_backward(const Lattice& word);

  Weights weights_;
  std::array<std::array<double, longest_word + 1>, longest_word> odds_{};  // Of each morph, with the cut before it.
  std::array<double, longest_word + 1> forward_{};
  std::array<double, longest_word + 1> backward_{};
};

}  // namespace oksa::morphs
