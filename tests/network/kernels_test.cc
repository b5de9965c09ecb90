#include "runtime/simd/kernels.h"

#include <doctest/doctest.h>

#include <algorithm>
#include <string>
#include <vector>

#include "compiler/random.h"

namespace oksa::simd {
namespace {

std::vector<const KernelSet*> all_sets() {
  std::vector<const KernelSet*> sets;
  while (const KernelSet* set = supported_kernels(sets.size())) sets.push_back(set);
  return sets;
}

// In every third trial all values are at one end of their range, where a sum would first saturate.
template <class Value>
std::vector<Value> draw(Random& random, size_t trial, size_t count, float low, float high) {
  std::vector<Value> values(count);
  const float end = random.chance(0.5F) ? low : high;
  for (Value& value : values)
    value = static_cast<Value>(trial % 3 == 0 ? end : low + ((high - low) * random.uniform()));
  return values;
}

void check_all_agree(const auto& run) {
  const auto sets = all_sets();
  REQUIRE(std::string(sets.back()->name) == "scalar");
  const auto expected = run(*sets.back()->kernels);
  for (const KernelSet* set : sets) CHECK_MESSAGE(run(*set->kernels) == expected, std::string(set->name));
}

TEST_CASE("every kernel set multiplies as the definition says") {
  Random random(1);
  for (size_t trial = 0; trial < 60; ++trial) {
    const size_t outputs = block_outputs * (1 + random.below(9));
    const size_t first = block_outputs * (1 + random.below(12));
    const size_t second = block_outputs * random.below(8);
    const size_t count = 1 + random.below(15);
    const size_t inputs = first + second;
    const bool is_light = trial % 2 == 0;
    const float top_weight = is_light ? light_total / 8.0F : 127;
    const auto weights = draw<int8_t>(random, trial, outputs * inputs, -top_weight, top_weight);
    const auto values = draw<uint8_t>(random, trial, count * inputs, 0, top_activation);
    const auto scales = draw<float>(random, 1, outputs, -1, 1);
    const auto biases = draw<float>(random, 1, outputs, -99, 99);
    const Matrix matrix{
        weights.data(), scales.data(), biases.data(), outputs, first, second, static_cast<int>(random.below(5)),
        is_light};
    std::vector<Row> rows;
    std::vector<float> expected;
    for (size_t row = 0; row < count; ++row) {
      rows.push_back({.first = values.data() + (row * inputs), .second = values.data() + (row * inputs) + first});
      for (size_t output = 0; output < outputs; ++output) {
        int sum = 0;
        for (size_t input = 0; input < inputs; ++input) {
          sum += weights[weight_index(output, input, inputs)] * values[(row * inputs) + input] *
                 (input < first ? 1 << matrix.first_shift : 1);
        }
        const float scaled = static_cast<float>(sum) * scales[output];
        expected.push_back(scaled + biases[output]);
      }
    }
    for (const KernelSet* set : all_sets()) {
      std::vector<float> out(expected.size());
      set->kernels->multiply(matrix, rows.data(), count, out.data());
      CHECK_MESSAGE(out == expected, std::string(set->name));
    }
  }
}

TEST_CASE("quantising clips, and rounds halves to even") {
  const std::vector<float> values{-1e30F, -3,     -0.0F, 0.49F,  0.5F, 0.51F, 1.5F, 2.5F,
                                  63.7F,  126.5F, 127,   127.6F, 128,  255,   256,  1e30F};
  const std::vector<uint8_t> expected{0, 0, 0, 0, 0, 1, 2, 2, 64, 126, 127, 127, 127, 127, 127, 127};
  for (const KernelSet* set : all_sets()) {
    std::vector<uint8_t> out(values.size());
    set->kernels->quantise(values.data(), values.size(), out.data());
    CHECK_MESSAGE(out == expected, std::string(set->name));
  }
}

TEST_CASE("every kernel set steps the cells as the scalar one does") {
  Random random(2);
  for (size_t trial = 0; trial < 60; ++trial) {
    const size_t units = block_outputs * (1 + random.below(8));
    const float reach = trial % 2 == 0 ? 4 : 1e12F;
    const auto gates = draw<float>(random, trial, 3 * units, -reach, reach);
    const auto start = draw<float>(random, trial, units, -1, 1);
    check_all_agree([&](const Kernels& kernels) {
      std::pair result(start, std::vector<uint8_t>(units));
      kernels.update_cells(gates.data(), units, result.first.data(), result.second.data());
      CHECK(std::ranges::max(result.second) <= top_activation);
      return result;
    });
  }
}

TEST_CASE("every kernel set embeds as the scalar one does") {
  Random random(3);
  for (size_t trial = 0; trial < 60; ++trial) {
    constexpr size_t row_count = 20;
    const size_t width = block_outputs * (1 + random.below(widest_embedding / block_outputs));
    const auto table = draw<int8_t>(random, trial, row_count * width, -128, 127);
    const auto scales = draw<uint8_t>(random, trial / 2, row_count, 0, 255);
    const auto rows = draw<uint16_t>(random, 1, 1 + random.below(59), 0, row_count - 1);
    check_all_agree([&](const Kernels& kernels) {
      std::vector<uint8_t> out(width);
      kernels.embed({table.data(), scales.data(), width, 19}, rows.data(), rows.size(), out.data());
      return out;
    });
  }
}

}  // namespace
}  // namespace oksa::simd
