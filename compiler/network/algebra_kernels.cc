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

// Every layer's width is a whole number of chunks. Sums over them have one order wherever the data lies, which Eigen's
// sums over a run-time size, peeled by address, would not.
constexpr size_t lanes = 16;
using Chunk = Eigen::Array<float, lanes, 1>;

auto chunk(float* values) { return Eigen::Map<Chunk>(values); }
auto chunk(const float* values) { return Eigen::Map<const Chunk>(values); }

void add(View values, View total) {
  for (size_t row = 0; row < values.rows; ++row) {
#pragma omp simd
    for (size_t column = 0; column < values.columns; ++column) total[row][column] += values[row][column];
  }
}

void multiply(View factors, View values) {
  for (size_t row = 0; row < factors.rows; ++row) {
    for (size_t column = 0; column < factors.columns; column += lanes)
      chunk(values[row] + column) *= chunk(factors[row] + column);
  }
}

void drop(View values, float rate, bool rectifies, uint32_t seed, View mask) {
  const auto threshold = static_cast<uint32_t>(rate * 0x1p32F);
  const float kept = 1 / (1 - rate);
  const float floor = rectifies ? 0 : -__builtin_inff();
  for (size_t row = 0; row < values.rows; ++row, seed += static_cast<uint32_t>(values.columns)) {
    float* const value = values[row];
    float* const factor = mask[row];
#pragma omp simd
    for (size_t column = 0; column < values.columns; ++column) {
      uint32_t draw = (seed + static_cast<uint32_t>(column)) * 0x9E3779B1U;
      draw = (draw ^ (draw >> 15)) * 0x85EBCA6BU;
      draw = (draw ^ (draw >> 13)) * 0xC2B2AE35U;
      const float if_drawn = draw >= threshold ? kept : 0;
      factor[column] = value[column] > floor ? if_drawn : 0;
      value[column] *= factor[column];
    }
  }
}

void sum_rows(View table, const uint16_t* rows, size_t count, const float* weights, float* out) {
  for (size_t column = 0; column < table.columns; column += lanes) {
    Chunk sum = chunk(out + column);
    for (size_t index = 0; index < count; ++index)
      sum += chunk(table[rows[index]] + column) * (weights != nullptr ? weights[index] : 1);
    chunk(out + column) = sum;
  }
}

void dot_rows(View table, const uint16_t* rows, size_t count, const float* vector, float* out) {
  for (size_t index = 0; index < count; ++index) {
    Chunk sum = Chunk::Zero();
    for (size_t column = 0; column < table.columns; column += lanes)
      sum += chunk(table[rows[index]] + column) * chunk(vector + column);
    out[index] = sum.sum();
  }
}

void add_to_rows(View table, const uint16_t* rows, size_t count, const float* weights, const float* vector) {
  for (size_t index = 0; index < count; ++index) {
    float* const row = table[rows[index]];
    const float weight = weights != nullptr ? weights[index] : 1;
    for (size_t column = 0; column < table.columns; column += lanes)
      chunk(row + column) += chunk(vector + column) * weight;
  }
}

void move_row(float shrink, float rate, size_t count, float* gradient, float* values) {
  for (size_t column = 0; column < count; column += lanes) {
    chunk(values + column) = (chunk(values + column) * shrink) - (chunk(gradient + column) * rate);
    chunk(gradient + column).setZero();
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

float highest(const float* scores, size_t count) {
  float most = scores[0];
#pragma omp simd reduction(max : most)
  for (size_t index = 0; index < count; ++index) most = larger(most, scores[index]);
  return most;
}

float exponentiate(float* scores, size_t count, float offset) {
  constexpr float reach = 40;  // Anything further would lead to infinite or denormal numbers.
  const auto power = [&](const Chunk& values) { return Chunk((values - offset).max(-reach).min(reach).exp()); };
  Chunk totals = Chunk::Zero();
  size_t first = 0;
  for (; first + lanes <= count; first += lanes) totals += chunk(scores + first) = power(chunk(scores + first));
  Chunk rest = Chunk::Zero();
#pragma omp simd
  for (size_t lane = 0; lane < lanes; ++lane)
    rest.data()[lane] = first + lane < count ? scores[first + lane] : offset - reach;
  rest = power(rest);
#pragma omp simd
  for (size_t lane = 0; lane < lanes; ++lane) {
    if (first + lane < count) scores[first + lane] = rest.data()[lane];
  }
  return (totals + rest).sum();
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
                                  .add = add,
                                  .multiply = multiply,
                                  .drop = drop,
                                  .sum_rows = sum_rows,
                                  .dot_rows = dot_rows,
                                  .add_to_rows = add_to_rows,
                                  .step_cell = step_cell,
                                  .step_cell_back = step_cell_back,
                                  .highest = highest,
                                  .exponentiate = exponentiate,
                                  .collect = collect,
                                  .adam = adam,
                                  .move_row = move_row};

}  // namespace oksa::network
