// Reads, checks and runs a model's affine layers.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

#include "runtime/arena.h"
#include "runtime/simd/kernels.h"
#include "schema/network_generated.h"

namespace oksa::network {

using Weights = std::span<const int8_t>;

constexpr size_t most_inputs = 1024;
constexpr size_t most_outputs = 8192;

simd::Matrix matrix_of(const fb::Layer& layer, Weights weights);

// Whether a layer is in bounds, reads inputs of these sizes, and can give neither an overflow nor a NaN.
bool valid(const fb::Layer& layer, Weights weights, size_t first_inputs, size_t second_inputs = 0);
bool is_moderate(float value);
bool all_moderate(const flatbuffers::Vector<float>& values);

inline size_t outputs_of(const fb::Layer& layer) { return layer.scales()->size(); }

// The index of the first highest score.
inline size_t best_of(const float* scores, size_t count) {
  size_t best = 0;
  float highest = scores[0];
  for (size_t index = 1; index < count; ++index) {
    best = scores[index] > highest ? index : best;
    highest = std::max(highest, scores[index]);
  }
  return best;
}

// The softmax probability of one of `count` scores, each multiplied by `sharpness` first.
float probability(const float* scores, size_t count, size_t chosen, float sharpness);

// Runs layers over as many rows at once as its buffer holds.
class Multiplier {
 public:
  static constexpr size_t most_rows = 24;

  Multiplier(const simd::Kernels& kernels, size_t buffer_floats, Arena& arena)
      : kernels_(&kernels), buffer_(arena.take<float>(buffer_floats)), buffer_floats_(buffer_floats) {}

  [[nodiscard]] const simd::Kernels& kernels() const { return *kernels_; }

  // Calls `use(index, outputs)` for each of `count` rows, in order. `row(index)` gives its inputs.
  void run(const simd::Matrix& matrix, size_t count, const auto& row, const auto& use) {
    const size_t at_once = std::min(most_rows, buffer_floats_ / matrix.outputs);
    for (size_t first = 0; first < count; first += at_once) {
      const size_t size = std::min(at_once, count - first);
      for (size_t index = 0; index < size; ++index) rows_[index] = row(first + index);
      kernels_->multiply(matrix, rows_.data(), size, buffer_);
      for (size_t index = 0; index < size; ++index) use(first + index, buffer_ + (index * matrix.outputs));
    }
  }

  // The same, keeping the outputs as activations, one row after another.
  void activate(const simd::Matrix& matrix, size_t count, const auto& row, uint8_t* out) {
    run(matrix, count, row, [&](size_t index, const float* values) {
      kernels_->quantise(values, matrix.outputs, out + (index * matrix.outputs));
    });
  }

  // The outputs for one row, valid until the next call.
  float* run_one(const simd::Matrix& matrix, const simd::Row& row) {
    kernels_->multiply(matrix, &row, 1, buffer_);
    return buffer_;
  }

  // The outputs from `first` up to `last` for one row, valid until the next call. The result is indexed from `first`.
  const float* run_part(const simd::Matrix& matrix, size_t first, size_t last, const uint8_t* inputs);

 private:
  const simd::Kernels* kernels_;
  float* buffer_;
  size_t buffer_floats_;
  std::array<simd::Row, most_rows> rows_{};
};

// Rows that lie `stride` bytes apart.
inline auto rows_at(const uint8_t* rows, size_t stride) {
  return [=](size_t index) { return simd::Row{.first = rows + (index * stride), .second = nullptr}; };
}

}  // namespace oksa::network
