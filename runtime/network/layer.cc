#include "runtime/network/layer.h"

namespace oksa::network {
namespace {

// e to a power, as (1 + x/1024)^1024: within 1% wherever a probability is above 1%.
float exponential(float power) {
  constexpr int squarings = 10;
  constexpr float reach = 30;
  float value = 1 + (std::clamp(power, -reach, reach) / (1 << squarings));
  for (int squaring = 0; squaring < squarings; ++squaring) value *= value;
  return value;
}

}  // namespace

simd::Matrix matrix_of(const fb::Layer& layer, Weights weights) {
  return {.weights = weights.data() + layer.offset(),
          .scales = layer.scales()->data(),
          .biases = layer.biases()->data(),
          .outputs = outputs_of(layer),
          .first_inputs = layer.first_inputs(),
          .second_inputs = layer.second_inputs(),
          .first_shift = layer.first_shift(),
          .is_light = true};
}

bool is_moderate(float value) {
  constexpr float largest = 1e6;
  return value >= -largest && value <= largest;
}

bool all_moderate(const flatbuffers::Vector<float>& values) {
  return std::all_of(values.data(), values.data() + values.size(), is_moderate);
}

bool valid(const fb::Layer& layer, Weights weights, size_t first_inputs, size_t second_inputs) {
  constexpr int longest_shift = 4;
  const size_t outputs = outputs_of(layer);
  const size_t inputs = first_inputs + second_inputs;
  return layer.first_inputs() == first_inputs && layer.second_inputs() == second_inputs && inputs <= most_inputs &&
         first_inputs % simd::block_outputs == 0 && second_inputs % simd::block_outputs == 0 && outputs > 0 &&
         outputs <= most_outputs && outputs % simd::block_outputs == 0 && layer.biases()->size() == outputs &&
         layer.first_shift() <= longest_shift && layer.offset() <= weights.size() &&
         outputs * inputs <= weights.size() - layer.offset() && all_moderate(*layer.scales()) &&
         all_moderate(*layer.biases());
}

float probability(const float* scores, size_t count, size_t chosen, float sharpness) {
  float total = 0;
  for (size_t index = 0; index < count; ++index) total += exponential((scores[index] - scores[chosen]) * sharpness);
  return 1 / total;
}

const float* Multiplier::run_part(const simd::Matrix& matrix, size_t first, size_t last, const uint8_t* inputs) {
  const size_t start = first / simd::block_outputs * simd::block_outputs;
  simd::Matrix part = matrix;
  part.weights += start * matrix.first_inputs;
  part.scales += start;
  part.biases += start;
  part.outputs = simd::whole_blocks(last - start);
  return run_one(part, {.first = inputs, .second = nullptr}) + (first - start);
}

}  // namespace oksa::network
