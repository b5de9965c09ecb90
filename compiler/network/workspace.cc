#include "compiler/network/workspace.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace oksa::network {

void Workspace::start(uint64_t seed, float noise) {
  used_ = 0;
  random_ = Random(seed);
  noise_ = noise;
  loss = 0;
}

View Workspace::take(size_t rows, size_t columns) {
  if (used_ == buffers_.size()) buffers_.emplace_back();
  Floats& buffer = buffers_[used_++];
  if (buffer.size() < rows * columns) buffer.resize(rows * columns);
  return {buffer.data(), rows, columns, columns};
}

View Workspace::zeros(size_t rows, size_t columns) {
  const View view = take(rows, columns);
  std::fill_n(view.data, rows * columns, 0.0F);
  return view;
}

View Workspace::apply(const Dense& layer, View inputs) {
  const View outputs = take(inputs.rows, layer.outputs());
  for (size_t row = 0; row < outputs.rows; ++row) std::copy_n(value(layer.biases).data, outputs.columns, outputs[row]);
  math.add_product_with_transpose(inputs, value(layer.weights), outputs);
  return outputs;
}

void Workspace::apply_back(const Dense& layer, View inputs, View output_gradient, View input_gradient) const {
  View biases = gradient(layer.biases);
  biases.stride = 0;
  add(output_gradient, biases);
  math.add_transpose_product(output_gradient, inputs, gradient(layer.weights));
  math.add_product(output_gradient, value(layer.weights), input_gradient);
}

Mask Workspace::drop(View values, float rate, bool rectifies) {
  const Mask mask = take(values.rows, values.columns);
  math.drop(values, rate * noise_, rectifies, static_cast<uint32_t>(random_.next()), mask);
  return mask;
}

void Workspace::learn_choice(float* scores, size_t count, size_t answer) {
  if (answer == unknown) {
    std::fill_n(scores, count, 0.0F);
    return;
  }
  const float share = 1 / math.exponentiate(scores, count, math.highest(scores, count));
  for (size_t index = 0; index < count; ++index) scores[index] *= share;
  loss -= std::log(scores[answer]--);
}

void Workspace::learn_odds(float* odds, size_t count, size_t answer, bool may_be_absent) {
  const bool is_known = answer != unknown || may_be_absent;
  const float share = is_known ? 1 / std::accumulate(odds, odds + count, may_be_absent ? 1.0F : 0.0F) : 0;
  for (size_t index = 0; index < count; ++index) odds[index] *= share;
  if (is_known) loss -= std::log(answer == unknown ? share : odds[answer]--);
}

void Workspace::learn_any_odds(float* odds, size_t count, uint32_t answers) {
  const auto if_right = [&](size_t index) { return (answers >> index & 1U) != 0 ? odds[index] : 0; };
  if (answers == 0) answers = ~answers;
  const float total = std::accumulate(odds, odds + count, 0.0F);
  float right = 0;
  for (size_t index = 0; index < count; ++index) right += if_right(index);
  for (size_t index = 0; index < count; ++index) odds[index] = (odds[index] / total) - (if_right(index) / right);
  loss -= std::log(right / total);
}

}  // namespace oksa::network
