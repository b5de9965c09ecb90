// What the parts of one forward and backward pass share, and the steps that they are made of.
#pragma once

#include <cstdint>
#include <deque>
#include <span>
#include <vector>

#include "compiler/network/examples.h"
#include "compiler/network/parameters.h"

namespace oksa::network {

// Which values a dropout has kept, as factors.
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
  Mask drop(View values, float rate, bool rectifies = false);
  Mask rectify(View values, float rate) { return drop(values, rate, true); }

  // Turns scores into the gradient of their cross-entropy.
  void learn_choice(float* scores, size_t count, size_t answer);

  // The same for scores that are already exponentiated. With `may_be_absent` there is one more class, of score 0, which
  // an unknown answer stands for.
  void learn_odds(float* odds, size_t count, size_t answer, bool may_be_absent = false);
  // The same where the classes of several bits are right.
  void learn_any_odds(float* odds, size_t count, uint32_t answers);

  const Parameters& parameters;
  const Inventory& inventory;
  const Algebra& math = algebra();
  Floats gradients;
  double loss = 0;

 private:
  View take(size_t rows, size_t columns);

  std::deque<Floats> buffers_;
  size_t used_ = 0;
  Random random_{0};
  float noise_ = 0;
};

inline void add(View values, View total) { algebra().add(values, total); }
inline void multiply(Mask mask, View values) { algebra().multiply(mask, values); }

}  // namespace oksa::network
