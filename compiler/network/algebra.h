// The float arithmetic that training spends its time in, compiled once for each width of vector.
#pragma once

#include <cstddef>
#include <cstdint>

namespace oksa::network {

// Rows of floats that something else owns.
struct View {
  float* data = nullptr;
  size_t rows = 0;
  size_t columns = 0;
  size_t stride = 0;

  [[gnu::always_inline]] float* operator[](size_t row) const { return data + (row * stride); }
  [[nodiscard]] View row_range(size_t first, size_t count) const { return {(*this)[first], count, columns, stride}; }
  [[nodiscard]] View column_range(size_t first, size_t count) const { return {data + first, rows, count, stride}; }
};

struct AdamStep {
  float gradient_scale;
  float rate;  // With the corrections for the moments' start at zero.
  float shrink;
};

constexpr float momentum_decay = 0.9F;
constexpr float variance_decay = 0.98F;
constexpr float adam_epsilon = 1e-8F;

// The forget and output gates are a logistic curve, which is a tanh of half the input.
constexpr float gate_slope = 0.5F;

struct Algebra {
  void (*add_product)(View left, View right, View out);
  void (*add_product_with_transpose)(View left, View right, View out);  // out += left × rightᵀ
  void (*add_transpose_product)(View left, View right, View out);       // out += leftᵀ × right

  void (*add)(View values, View total);
  void (*multiply)(View factors, View values);
  // Dropout, after a rectifier if asked for. `mask` gets the factor that each value was multiplied by.
  void (*drop)(View values, float rate, bool rectifies, uint32_t seed, View mask);

  // These three work on the listed rows of a table. Null weights are ones.
  void (*sum_rows)(View table, const uint16_t* rows, size_t count, const float* weights, float* out);
  void (*dot_rows)(View table, const uint16_t* rows, size_t count, const float* vector, float* out);
  void (*add_to_rows)(View table, const uint16_t* rows, size_t count, const float* weights, const float* vector);

  // One LSTM step of one sentence. The backward step replaces `gates` by their gradient, and moves `cell_gradient`
  // from this step's cell to the last one's.
  void (*step_cell)(const float* gates, const float* last_cell, size_t units, float* cell, float* state);
  void (*step_cell_back)(float* gates, const float* last_cell, size_t units, const float* state_gradient,
                         float* cell_gradient);

  float (*highest)(const float* scores, size_t count);
  // Replaces each score by e to the power of it less `offset`, and returns their sum.
  float (*exponentiate)(float* scores, size_t count, float offset);

  // Moves `part` into `total`, and returns the sum of the squares of `total`.
  float (*collect)(float* part, size_t count, float* total);
  // AdamW (Loshchilov and Hutter, "Decoupled Weight Decay Regularization"). Clears the gradients.
  void (*adam)(const AdamStep& step, size_t count, float* gradients, float* momenta, float* variances, float* values);
  // A step of one embedding row. Clears the gradient.
  void (*move_row)(float shrink, float rate, size_t count, float* gradient, float* values);
};

// The fastest that this processor can run.
const Algebra& algebra();

}  // namespace oksa::network
