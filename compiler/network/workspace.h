// What the parts of one forward and backward pass share, and the steps that they are made of.
#pragma once

#include <cstdint>
#include <deque>
#include <span>
#include <vector>

#include "compiler/network/examples.h"
#include "compiler/network/parameters.h"

namespace oksa::network {

// Which values a dropout has kept, as factors. It has no rows if all were.
using Mask = View;

class Workspace {
 public:
  Workspace(const Parameters& network, const Inventory& numbering)
      : parameters(network), inventory(numbering), gradients(network.values.size()) {}

  // Takes back every matrix. `noise` scales the dropout rates.
  void start(uint64_t seed, float noise);

  View zeros(size_t rows, size_t columns);
  View zeros_like(View other) { return zeros(other.rows, other.columns); }

  [[nodiscard]] View value(Tensor tensor) const { return tensor.in(parameters.values); }
  [[nodiscard]] View gradient(Tensor tensor) const { return tensor.in(gradients); }

  View apply(const Dense& layer, View inputs);
  // Adds to the layer's gradients, and to `input_gradient`.
  void apply_back(const Dense& layer, View inputs, View output_gradient, View input_gradient) const;

  bool chance(float rate) { return random_.chance(rate * noise_); }
  Mask drop(View values, float rate);
  // A rectifier, then dropout.
  Mask rectify(View values, float rate);

  // Turns scores into the gradient of their cross-entropy. With `may_be_absent`, an unknown answer means none of them.
  void learn_choice(float* scores, size_t count, size_t answer, bool may_be_absent = false);
  // The same where the classes of several bits are right.
  void learn_any(float* scores, size_t count, uint32_t answers);

  const Parameters& parameters;
  const Inventory& inventory;
  const Algebra& math = algebra();
  std::vector<float> gradients;
  double loss = 0;

 private:
  std::deque<std::vector<float>> buffers_;
  size_t used_ = 0;
  Random random_{0};
  float noise_ = 0;
};

void add(View values, View total);
void multiply(Mask mask, View values);

}  // namespace oksa::network
