// The network's inner loops, as a set of functions that is chosen once for the processor. All sets give the same bits.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

namespace oksa::simd {

// Weights are stored in tiles of 16 outputs by 4 inputs, which is one cache line, with a block's tiles side by side.
constexpr size_t block_outputs = 16;
constexpr size_t step_inputs = 4;

// Activations are bytes from 0 to 127, on which every instruction set's dot product is exact.
constexpr uint8_t top_activation = 127;
constexpr uint8_t zero_activation = 64;  // Stands for 0 where values have a sign.
constexpr float state_steps = 63;        // An encoder state of 1 is this far above `zero_activation`.
constexpr size_t widest_embedding = 128;

constexpr size_t whole_blocks(size_t outputs) { return (outputs + block_outputs - 1) / block_outputs * block_outputs; }

constexpr size_t weight_index(size_t output, size_t input, size_t inputs) {
  return (output / block_outputs * block_outputs * inputs) + (input / step_inputs * step_inputs * block_outputs) +
         (output % block_outputs * step_inputs) + (input % step_inputs);
}

// A matrix is light if its products can be summed in 16 bits. That is so if, in each run of four steps, the eight
// weights of an output that meet the first two inputs of a step add up to at most `light_total` for each sign, and so
// do the other eight. Scaling a trained layer to be light costs it next to no precision.
constexpr size_t run_steps = 4;
constexpr int light_total = 258;

// output = ((weights · first << first_shift) + weights · second) × scale + bias. The shift lets two inputs of unlike
// range share a row's scale without either losing precision.
struct Matrix {
  const int8_t* weights;
  const float* scales;
  const float* biases;
  size_t outputs;
  size_t first_inputs;
  size_t second_inputs;
  int first_shift;
  bool is_light;
};

struct Row {
  const uint8_t* first;
  const uint8_t* second;
};

struct Embeddings {
  const int8_t* rows;
  const uint8_t* scales;  // One a row.
  size_t width;
  float steps;  // How many activation steps one standard deviation is.
};

// Every size is a multiple of `block_outputs`.
struct Kernels {
  // Writes `matrix.outputs` values for each row.
  void (*multiply)(const Matrix& matrix, const Row* rows, size_t count, float* out);
  // Rounds to activations, which also clips at zero as a rectifier does.
  void (*quantise)(const float* values, size_t size, uint8_t* out);
  // One LSTM step from its forget, candidate and output gates.
  void (*update_cells)(const float* gates, size_t units, float* cells, uint8_t* states);
  // Sums rows, then scales the sum to zero mean and unit variance.
  void (*embed)(const Embeddings& embeddings, const uint16_t* rows, size_t count, uint8_t* out);
};

struct KernelSet {
  const char* name;
  const Kernels* kernels;
};

// The index-th set that this processor can run, fastest first, or null past the last.
const KernelSet* supported_kernels(size_t index);

}  // namespace oksa::simd
