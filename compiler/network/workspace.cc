#include "compiler/network/workspace.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <memory>
#include <numeric>

namespace oksa::network {
namespace {

constexpr float least_probability = 1e-20F;

}  // namespace

void Workspace::start(uint64_t seed, float noise) {
  used_ = 0;
  random_ = Random(seed);
  noise_ = noise;
  loss = 0;
}

View Workspace::zeros(size_t rows, size_t columns) {
  constexpr size_t line_bytes = 64;
  if (used_ == buffers_.size()) buffers_.emplace_back();
  std::vector<float>& buffer = buffers_[used_++];
  buffer.assign((rows * columns) + (line_bytes / sizeof(float)), 0);
  void* start = buffer.data();
  size_t room = buffer.size() * sizeof(float);
  return {static_cast<float*>(std::align(line_bytes, 1, start, room)), rows, columns, columns};
}

View Workspace::apply(const Dense& layer, View inputs) {
  const View outputs = zeros(inputs.rows, layer.outputs());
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

Mask Workspace::drop(View values, float rate) {
  if (noise_ == 0) return {};
  constexpr size_t chunk = 16;  // Every layer's width is a multiple of it.
  const auto threshold = static_cast<uint8_t>(std::lround(rate * noise_ * 256));
  const float kept = 256.0F / static_cast<float>(256 - threshold);
  const Mask mask = zeros_like(values);
  for (size_t first = 0; first < mask.rows * mask.columns; first += chunk) {
    const auto draws = std::bit_cast<std::array<uint8_t, chunk>>(std::array{random_.next(), random_.next()});
    for (size_t index = 0; index < chunk; ++index)
      mask.data[first + index] = kept * static_cast<float>(draws[index] >= threshold);
  }
  multiply(mask, values);
  return mask;
}

Mask Workspace::rectify(View values, float rate) {
  Mask mask = drop(values, rate);
  if (mask.rows == 0) {
    mask = zeros_like(values);
    std::fill_n(mask.data, mask.rows * mask.columns, 1.0F);
  }
  for (size_t row = 0; row < values.rows; ++row) {
    float* __restrict const value = values[row];
    float* __restrict const factor = mask[row];
    for (size_t column = 0; column < values.columns; ++column) {
      factor[column] = value[column] > 0 ? factor[column] : 0;
      value[column] = value[column] > 0 ? value[column] : 0;
    }
  }
  return mask;
}

void Workspace::learn_choice(float* scores, size_t count, size_t answer, bool may_be_absent) {
  if (answer == unknown && !may_be_absent) {
    std::fill_n(scores, count, 0.0F);
    return;
  }
  math.softmax(scores, count, may_be_absent);
  const float right = answer == unknown ? 1 - std::accumulate(scores, scores + count, 0.0F) : scores[answer]--;
  loss -= std::log(std::max(right, least_probability));
}

void Workspace::learn_any(float* scores, size_t count, uint32_t answers) {
  if (answers == 0) {
    learn_choice(scores, count, unknown);
    return;
  }
  math.softmax(scores, count, false);
  float right = 0;
  for (size_t index = 0; index < count; ++index) right += (answers >> index & 1U) != 0 ? scores[index] : 0;
  for (size_t index = 0; index < count; ++index)
    scores[index] -= (answers >> index & 1U) != 0 ? scores[index] / right : 0;
  loss -= std::log(right);
}

void add(View values, View total) {
  for (size_t row = 0; row < values.rows; ++row) {
    std::transform(values[row], values[row] + values.columns, total[row], total[row], std::plus());
  }
}

void multiply(Mask mask, View values) {
  for (size_t row = 0; row < mask.rows; ++row) {
    std::transform(mask[row], mask[row] + mask.columns, values[row], values[row], std::multiplies());
  }
}

}  // namespace oksa::network
