// Each kernel, written once over a target's primitives and compiled once for each target.
//
// A target has `lanes`, the vector types `Ints`, `Partials` and `Floats`, the tile that fits its registers,
// and `weights`, `inputs`, `dot`, `widen` and `store_low_bytes`. Targets are local to their files and the kernels are
// flattened, so that the linker cannot swap a shared function for one with instructions that the processor lacks.
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "runtime/simd/kernels.h"
#include "runtime/simd/squash.h"

// Arrays of registers are plain ones, which compilers keep out of memory more reliably.
// NOLINTBEGIN(modernize-avoid-c-arrays)
namespace oksa::simd {

template <class Target>
struct KernelsFor {
  using Ints = Target::Ints;
  using Floats = Target::Floats;
  static constexpr size_t lanes = Target::lanes;

  template <size_t Vectors, size_t Rows>
  static void for_each(const auto& visit) {
#pragma GCC unroll 8
    for (size_t row = 0; row < Rows; ++row) {
#pragma GCC unroll 8
      for (size_t vector = 0; vector < Vectors; ++vector) visit(row, vector);
    }
  }

  // Where a tile's weights start, and the inputs that they multiply.
  template <size_t Rows>
  struct Operands {
    const int8_t* tile;
    size_t all_inputs;
    const uint8_t* rows[Rows];
  };

  template <size_t Vectors, size_t Rows, class Sums>
  static void add_step(Sums (&sums)[Rows][Vectors], const Operands<Rows>& operands, size_t input) {
    typename Target::Weights weights[Vectors];
    for_each<Vectors, 1>([&](size_t, size_t vector) {
      weights[vector] = Target::weights(operands.tile + (input * block_outputs) +
                                        weight_index(vector * lanes, 0, operands.all_inputs));
    });
    for_each<Vectors, Rows>([&](size_t row, size_t vector) {
      sums[row][vector] = Target::dot(sums[row][vector], weights[vector], Target::inputs(operands.rows[row] + input));
    });
  }

  // Where a target multiplies into 16 bits, a run of `Steps` is summed there and widened once. Runs also let the steps
  // of a small tile overlap, instead of each waiting for the last.
  template <size_t Steps, size_t Vectors, size_t Rows>
  static void accumulate(Ints (&sums)[Rows][Vectors], const Operands<Rows>& operands, size_t size) {
    if constexpr (std::is_same_v<typename Target::Partials, Ints> && Vectors * Rows >= 4) {
      for (size_t input = 0; input < size; input += step_inputs) add_step(sums, operands, input);
    } else {
      for (size_t input = 0; input < size; input += Steps * step_inputs) {
        typename Target::Partials partials[Rows][Vectors]{};
        for_each<Steps, 1>([&](size_t, size_t step) { add_step(partials, operands, input + (step * step_inputs)); });
        for_each<Vectors, Rows>(
            [&](size_t row, size_t vector) { sums[row][vector] += Target::widen(partials[row][vector]); });
      }
    }
  }

  template <size_t Steps, size_t Vectors, size_t Rows>
  static void multiply_tile(const Matrix& matrix, size_t output, const Row* rows, float* out) {
    const size_t inputs = matrix.first_inputs + matrix.second_inputs;
    Operands<Rows> operands{.tile = matrix.weights + weight_index(output, 0, inputs), .all_inputs = inputs};
    Ints sums[Rows][Vectors];
    for_each<Vectors, Rows>([&](size_t row, size_t vector) { sums[row][vector] = Ints{}; });
    for_each<1, Rows>([&](size_t row, size_t) { operands.rows[row] = rows[row].first; });
    accumulate<Steps>(sums, operands, matrix.first_inputs);
    for_each<Vectors, Rows>([&](size_t row, size_t vector) { sums[row][vector] <<= matrix.first_shift; });
    for_each<1, Rows>([&](size_t row, size_t) { operands.rows[row] = rows[row].second; });
    operands.tile += matrix.first_inputs * block_outputs;
    accumulate<Steps>(sums, operands, matrix.second_inputs);
    const Matrix copy = matrix;  // The stores below could otherwise change it, as far as the compiler knows.
    for_each<Vectors, Rows>([&](size_t row, size_t vector) {
      const size_t column = output + (vector * lanes);
      const Floats scaled = Target::to_floats(sums[row][vector]) * Target::load(copy.scales + column);
      Target::store(scaled + Target::load(copy.biases + column), out + (row * copy.outputs) + column);
    });
  }

  // All rows pass one panel of weights while it is in the nearest cache.
  template <size_t Steps, size_t Vectors, size_t Rows>
  static void multiply_panel(const Matrix& matrix, size_t output, const Row* rows, size_t count, float* out) {
    for (; count >= Rows; count -= Rows, rows += Rows, out += Rows * matrix.outputs) {
      multiply_tile<Steps, Vectors, Rows>(matrix, output, rows, out);
    }
    if constexpr (Rows > 1) multiply_panel<Steps, Vectors, (Rows > 4 ? 4 : Rows / 2)>(matrix, output, rows, count, out);
  }

  template <size_t Steps, size_t Vectors>
  static void multiply_from(size_t output, const Matrix& matrix, const Row* rows, size_t count, float* out) {
    for (; output + (Vectors * lanes) <= matrix.outputs; output += Vectors * lanes) {
      multiply_panel<Steps, Vectors, Target::tile_rows>(matrix, output, rows, count, out);
    }
    if constexpr (Vectors * lanes > block_outputs) multiply_from<Steps, Vectors / 2>(output, matrix, rows, count, out);
  }

  static Floats clamp(Floats values, float low, float high) {
    return Target::min(Target::max(values, Floats(low)), Floats(high));
  }

  // Adding 2^23 leaves the nearest whole number in a float's lowest bits.
  static void store_rounded(Floats values, float offset, uint8_t* out) {
    Target::store_low_bytes(values + Floats(0x1p23F + offset), out);
  }

  static Floats tanh(const float* values) { return squash(clamp(Target::load(values), -squash_reach, squash_reach)); }

  [[gnu::flatten]] static void multiply(const Matrix& matrix, const Row* rows, size_t count, float* out) {
    constexpr size_t vectors = Target::tile_vectors;
    if (std::is_same_v<typename Target::Partials, Ints> || matrix.is_light) {
      multiply_from<run_steps, vectors>(0, matrix, rows, count, out);
    } else {
      multiply_from<1, vectors>(0, matrix, rows, count, out);
    }
  }

  [[gnu::flatten]] static void quantise(const float* values, size_t size, uint8_t* out) {
    for (size_t index = 0; index < size; index += lanes) {
      store_rounded(clamp(Target::load(values + index), 0, top_activation), 0, out + index);
    }
  }

  [[gnu::flatten]] static void update_cells(const float* gates, size_t units, float* cells, uint8_t* states) {
    const Floats half(0.5F);
    const Floats half_steps(state_steps / 2);
    for (size_t unit = 0; unit < units; unit += lanes) {
      const Floats keep = (tanh(gates + unit) * half) + half;
      const Floats candidate = tanh(gates + units + unit);
      const Floats show = (tanh(gates + (2 * units) + unit) * half_steps) + half_steps;
      const Floats cell = candidate + (keep * (Target::load(cells + unit) - candidate));
      Target::store(cell, cells + unit);
      store_rounded(cell * show, zero_activation, states + unit);
    }
  }

  // The sums are integers, so their order cannot change them, and compilers vectorise these loops well.
  [[gnu::flatten]] static void embed(const Embeddings& table, const uint16_t* rows, size_t count, uint8_t* out) {
    const size_t width = table.width / block_outputs * block_outputs;
    int32_t sums[widest_embedding];
    for (int32_t& sum : sums) sum = 0;
    for (size_t index = 0; index < count; ++index) {
      const int8_t* const row = table.rows + (rows[index] * width);
      const int16_t scale = table.scales[rows[index]];
      for (size_t column = 0; column < width; ++column) sums[column] += static_cast<int16_t>(row[column] * scale);
    }
    int32_t total = 0;
    int64_t squares = 0;
    for (size_t column = 0; column < width; ++column) {
      total += sums[column];
      squares += int64_t{sums[column]} * sums[column];
    }
    const auto size = static_cast<float>(width);
    const auto spread = static_cast<float>((squares * static_cast<int64_t>(width)) - (int64_t{total} * total) + 1);
    const Floats gain(table.steps * size / __builtin_sqrtf(spread));
    const Floats mean(static_cast<float>(total) / size);
    for (size_t column = 0; column < width; column += lanes) {
      const Floats value = (Target::to_floats(Target::load(sums + column)) - mean) * gain;
      store_rounded(clamp(value, -zero_activation, top_activation - zero_activation), zero_activation, out + column);
    }
  }

  static constexpr Kernels all{
      .multiply = multiply, .quantise = quantise, .update_cells = update_cells, .embed = embed};
};

}  // namespace oksa::simd
// NOLINTEND(modernize-avoid-c-arrays)
