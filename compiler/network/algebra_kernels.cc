// Compiled once for each instruction set, as OKSA_ALGEBRA and with Eigen's namespace renamed, so that the linker cannot
// mix the copies.
#include <Eigen/Core>

#include "compiler/network/algebra.h"
#include "runtime/simd/squash.h"

namespace oksa::network {
namespace {

using Rows = Eigen::Matrix<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

auto matrix(View view) {
  return Eigen::Map<Rows, Eigen::Unaligned, Eigen::OuterStride<>>(
      view.data, static_cast<Eigen::Index>(view.rows), static_cast<Eigen::Index>(view.columns),
      Eigen::OuterStride<>(static_cast<Eigen::Index>(view.stride)));
}

void add_product(View left, View right, View out) { matrix(out).noalias() += matrix(left) * matrix(right); }

void add_product_with_transpose(View left, View right, View out) {
  matrix(out).noalias() += matrix(left) * matrix(right).transpose();
}

void add_transpose_product(View left, View right, View out) {
  matrix(out).noalias() += matrix(left).transpose() * matrix(right);
}

// Plain loops sum in one order wherever the data lies, which Eigen's, peeled by address, would not.
void add_scaled(const float* __restrict values, float weight, size_t count, float* __restrict out) {
  for (size_t index = 0; index < count; ++index) out[index] += weight * values[index];
}

float dot(const float* left, const float* right, size_t count) {
  float sum = 0;
#pragma omp simd reduction(+ : sum)
  for (size_t index = 0; index < count; ++index) sum += left[index] * right[index];
  return sum;
}

void sum_rows(View table, const uint16_t* rows, size_t count, const float* weights, float* out) {
  for (size_t index = 0; index < count; ++index) {
    add_scaled(table[rows[index]], weights != nullptr ? weights[index] : 1, table.columns, out);
  }
}

void dot_rows(View table, const uint16_t* rows, size_t count, const float* vector, float* out) {
  for (size_t index = 0; index < count; ++index) out[index] = dot(table[rows[index]], vector, table.columns);
}

void add_to_rows(View table, const uint16_t* rows, size_t count, const float* weights, const float* vector) {
  for (size_t index = 0; index < count; ++index) {
    add_scaled(vector, weights != nullptr ? weights[index] : 1, table.columns, table[rows[index]]);
  }
}

float larger(float left, float right) { return left > right ? left : right; }
float clamped(float value) { return -larger(-larger(value, -simd::squash_reach), -simd::squash_reach); }
float logistic(float value) { return 0.5F + (0.5F * simd::squash(clamped(gate_slope * value))); }
float logistic_slope(float value) { return 0.5F * gate_slope * simd::squash_slope(clamped(gate_slope * value)); }

void step_cell(const float* gates, const float* last_cell, size_t units, float* cell, float* state) {
#pragma omp simd
  for (size_t unit = 0; unit < units; ++unit) {
    const float candidate = simd::squash(clamped(gates[units + unit]));
    cell[unit] = candidate + (logistic(gates[unit]) * (last_cell[unit] - candidate));
    state[unit] = cell[unit] * logistic(gates[(2 * units) + unit]);
  }
}

void step_cell_back(float* gates, const float* last_cell, size_t units, const float* state_gradient,
                    float* cell_gradient) {
#pragma omp simd
  for (size_t unit = 0; unit < units; ++unit) {
    const float keep = logistic(gates[unit]);
    const float candidate = simd::squash(clamped(gates[units + unit]));
    const float cell = candidate + (keep * (last_cell[unit] - candidate));
    const float gradient = cell_gradient[unit] + (state_gradient[unit] * logistic(gates[(2 * units) + unit]));
    gates[unit] = gradient * (last_cell[unit] - candidate) * logistic_slope(gates[unit]);
    gates[units + unit] = gradient * (1 - keep) * simd::squash_slope(clamped(gates[units + unit]));
    gates[(2 * units) + unit] = state_gradient[unit] * cell * logistic_slope(gates[(2 * units) + unit]);
    cell_gradient[unit] = gradient * keep;
  }
}

void softmax(float* scores, size_t count, bool with_absent) {
  constexpr size_t lanes = 16;
  constexpr float least_power = -40;  // Anything less would lead to denormal numbers, which are slow.
  using Chunk = Eigen::Array<float, lanes, 1>;
  float highest = with_absent ? 0 : scores[0];
#pragma omp simd reduction(max : highest)
  for (size_t index = 0; index < count; ++index) highest = larger(highest, scores[index]);
  Chunk totals = Chunk::Zero();
  for (size_t first = 0; first < count; first += lanes) {
    const size_t size = count - first < lanes ? count - first : lanes;
    Chunk chunk = Chunk::Constant(highest + least_power);
    for (size_t lane = 0; lane < size; ++lane) chunk.data()[lane] = scores[first + lane];
    chunk = (chunk - highest).max(least_power).exp();
    for (size_t lane = 0; lane < size; ++lane) scores[first + lane] = chunk.data()[lane];
    totals += chunk;
  }
  const float share = 1 / (totals.sum() + (with_absent ? __builtin_expf(-highest) : 0));
  for (size_t index = 0; index < count; ++index) scores[index] *= share;
}

float collect(float* part, size_t count, float* total) {
  float sum = 0;
#pragma omp simd reduction(+ : sum)
  for (size_t index = 0; index < count; ++index) {
    total[index] += part[index];
    part[index] = 0;
    sum += total[index] * total[index];
  }
  return sum;
}

void adam(const AdamStep& given, size_t count, float* gradients, float* momenta, float* variances, float* values) {
  const AdamStep step = given;
  constexpr float floor = 1e-18F;  // Keeps the moments of an unused weight from becoming denormal.
#pragma omp simd
  for (size_t index = 0; index < count; ++index) {
    const float gradient = (gradients[index] * step.gradient_scale) + floor;
    gradients[index] = 0;
    momenta[index] = (momentum_decay * momenta[index]) + ((1 - momentum_decay) * gradient);
    variances[index] = (variance_decay * variances[index]) + ((1 - variance_decay) * gradient * gradient);
    values[index] = (values[index] * step.shrink) -
                    (step.rate * momenta[index] / (__builtin_sqrtf(variances[index]) + adam_epsilon));
  }
}

}  // namespace

extern const Algebra OKSA_ALGEBRA{.add_product = add_product,
                                  .add_product_with_transpose = add_product_with_transpose,
                                  .add_transpose_product = add_transpose_product,
                                  .sum_rows = sum_rows,
                                  .dot_rows = dot_rows,
                                  .add_to_rows = add_to_rows,
                                  .step_cell = step_cell,
                                  .step_cell_back = step_cell_back,
                                  .softmax = softmax,
                                  .collect = collect,
                                  .adam = adam};

}  // namespace oksa::network
