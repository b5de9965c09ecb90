#include "compiler/network/quantiser.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>

#include "runtime/network/encoder.h"
#include "runtime/syntax/configuration.h"
#include "runtime/syntax/graph_parser.h"

namespace oksa::network {
namespace {

constexpr float top_weight = 127;
constexpr float vector_steps = 19;  // Leaves room for 3.3 standard deviations.

// A value is (byte - zero) × step.
struct Coding {
  float step = 1;
  float zero = 0;
};

constexpr Coding vector_coding{.step = 1 / vector_steps, .zero = simd::zero_activation};
constexpr Coding layer_coding{.step = 1 / simd::state_steps, .zero = simd::zero_activation};
// The runtime halves the sum of the two layers, and rounds up every other time.
constexpr Coding state_coding{.step = 2 / simd::state_steps, .zero = simd::zero_activation + 0.25F};

struct Input {
  View weights;
  Coding coding;
};

float largest(const float* values, size_t count) {
  return std::accumulate(values, values + count, 0.0F,
                         [](float most, float value) { return std::max(most, std::abs(value)); });
}

// Clipping the rarest values leaves finer steps for the rest.
Coding coding_for(std::vector<float>& values, float zero) {
  constexpr size_t one_clipped_in = 20'000;
  constexpr float least_reach = 0.01F;
  if (values.empty()) return {.zero = zero};
  for (float& value : values) value = std::abs(value);
  const auto edge = values.end() - 1 - static_cast<ptrdiff_t>(values.size() / one_clipped_in);
  std::ranges::nth_element(values, edge);
  return {.step = std::max(*edge, least_reach) / (simd::top_activation - zero), .zero = zero};
}

int shift_between(const Input& first, const Input& second) {
  const auto reach = [](const Input& input) {
    float sum = 0;
    for (size_t row = 0; row < input.weights.rows; ++row) sum += largest(input.weights[row], input.weights.columns);
    return sum * input.coding.step;
  };
  return reach(second) > 0
             ? static_cast<int>(std::lround(std::log2(std::clamp(reach(first) / reach(second), 1.0F, 16.0F))))
             : 0;
}

bool is_light(std::span<const float> row, float scale) {
  constexpr size_t run = simd::run_steps * simd::step_inputs;
  std::vector<float> totals(row.size() / run * 4);
  for (size_t input = 0; input < row.size(); ++input) {
    const size_t pair = input % simd::step_inputs / 2;
    totals[(input / run * 4) + (2 * pair) + (row[input] < 0 ? 1 : 0)] += std::abs(std::round(row[input] / scale));
  }
  return std::ranges::max(totals) <= simd::light_total;
}

// The finest scale at which a row fits bytes and is light.
float light_scale(std::span<const float> row) {
  constexpr float coarser = 1.02F;
  float scale = std::max(largest(row.data(), row.size()), 1e-12F) / top_weight;
  while (!is_light(row, scale)) scale *= coarser;
  return scale;
}

class Quantiser {
 public:
  explicit Quantiser(const Parameters& parameters) : parameters_(parameters) {}

  std::vector<int8_t> weights;

  std::unique_ptr<fb::LayerT> layer(Input first, Input second, const float* biases,
                                    const std::function<Coding(size_t)>& output) {
    auto layer = std::make_unique<fb::LayerT>();
    const size_t outputs = simd::whole_blocks(first.weights.rows);
    layer->first_inputs = static_cast<uint32_t>(first.weights.columns);
    layer->second_inputs = static_cast<uint32_t>(second.weights.columns);
    layer->first_shift = static_cast<uint8_t>(shift_between(first, second));
    layer->offset = reserve(outputs * (first.weights.columns + second.weights.columns));
    layer->scales.resize(outputs);
    layer->biases.resize(outputs);
    for (size_t row = 0; row < first.weights.rows; ++row) {
      const auto [scale, offset] = write_row(*layer, row, first, second);
      layer->scales[row] = scale / output(row).step;
      layer->biases[row] = ((biases[row] - offset) / output(row).step) + output(row).zero;
    }
    return layer;
  }

  // `split` is the number of inputs that have the first coding.
  std::unique_ptr<fb::LayerT> dense(const Dense& dense, Coding output, Coding first, size_t split = 0,
                                    Coding second = {}) {
    const View all = value(dense.weights);
    if (split == 0) split = all.columns;
    return layer({all.column_range(0, split), first}, {all.column_range(split, all.columns - split), second},
                 value(dense.biases).data, [&](size_t) { return output; });
  }

  std::unique_ptr<fb::RecurrenceT> recurrence(const Recurrence& source, Coding input) {
    const size_t units = parameters_.shape.units;
    const auto direction = [&](size_t index) {
      const size_t first = index * gate_count * units;
      return layer({value(source.inputs.weights).row_range(first, gate_count * units), input},
                   {value(source.states[index]), layer_coding}, value(source.inputs.biases).data + first,
                   [&](size_t row) { return Coding{.step = row / units == 1 ? 1 : 1 / gate_slope}; });
    };
    auto both = std::make_unique<fb::RecurrenceT>();
    both->forward = direction(0);
    both->backward = direction(1);
    return both;
  }

  // The sum is normalised, so only the ratios between the rows' scales matter.
  void embeddings(fb::EmbeddingsT& out) {
    const View table = parameters_.table();
    const float unit = largest(table.data, table.rows * table.columns) / top_weight / 255;
    out.offset = reserve(table.rows * table.columns);
    out.width = static_cast<uint32_t>(table.columns);
    out.steps = vector_steps;
    out.scales.clear();
    for (size_t row = 0; row < table.rows; ++row) {
      const float scale = std::clamp(std::ceil(largest(table[row], table.columns) / top_weight / unit), 1.0F, 255.0F);
      out.scales.push_back(static_cast<uint8_t>(scale));
      for (size_t column = 0; column < table.columns; ++column) {
        weights[out.offset + (row * table.columns) + column] =
            static_cast<int8_t>(std::lround(table[row][column] / scale / unit));
      }
    }
  }

  void graph(Observations& seen, fb::GraphT& out) {
    const Coding ends = coding_for(seen.ends, 0);
    const Coding heads = coding_for(seen.bilinear, simd::zero_activation);
    out.ends = dense(parameters_.ends, ends, state_coding);
    out.bilinear = dense(parameters_.bilinear, heads, ends);
    out.arc_scale = ends.step * heads.step * syntax::steps_a_nat;
    out.arc_distances = scaled(parameters_.arc_distances, syntax::steps_a_nat);
    labels(seen, out);
  }

  void transitions(Observations& seen, fb::TransitionsT& out) {
    const Coding roles = coding_for(seen.roles, 0);
    const Coding hidden = coding_for(seen.move_hidden, 0);
    out.roles = dense(parameters_.roles, roles, state_coding);
    out.hidden = dense(parameters_.move_hidden, hidden, roles, syntax::role_count * parameters_.shape.role_width,
                       {.step = 1.0F / simd::top_activation});
    out.moves = dense(parameters_.moves, {}, hidden);
    labels(seen, out);
  }

 private:
  void labels(Observations& seen, auto& out) {
    const Coding label_hidden = coding_for(seen.label_hidden, 0);
    out.label_hidden =
        dense(parameters_.label_hidden, label_hidden, state_coding, parameters_.shape.state_size(), state_coding);
    out.label_distances = scaled(parameters_.label_distances, 1 / label_hidden.step);
    out.label_scores = dense(parameters_.labels, {}, label_hidden);
  }

  [[nodiscard]] View value(Tensor tensor) const { return tensor.in(parameters_.values); }

  [[nodiscard]] std::vector<float> scaled(Tensor tensor, float factor) const {
    std::vector<float> values(value(tensor).data, value(tensor).data + tensor.size());
    for (float& item : values) item *= factor;
    return values;
  }

  uint32_t reserve(size_t bytes) {
    const size_t offset = (weights.size() + Arena::alignment - 1) / Arena::alignment * Arena::alignment;
    weights.resize(offset + bytes);
    return static_cast<uint32_t>(offset);
  }

  // Returns the row's scale, and what the inputs' zero points add to its output.
  std::pair<float, float> write_row(const fb::LayerT& layer, size_t row, const Input& first, const Input& second) {
    const auto boost = static_cast<float>(1 << layer.first_shift);
    const size_t split = first.weights.columns;
    std::vector<float> steps;
    steps.reserve(split + second.weights.columns);
    for (size_t column = 0; column < split; ++column)
      steps.push_back(first.weights[row][column] * first.coding.step / boost);
    for (size_t column = 0; column < second.weights.columns; ++column)
      steps.push_back(second.weights[row][column] * second.coding.step);
    const float scale = light_scale(steps);
    float zeros = 0;
    for (size_t column = 0; column < steps.size(); ++column) {
      const float whole = std::round(steps[column] / scale);
      weights[layer.offset + simd::weight_index(row, column, steps.size())] = static_cast<int8_t>(whole);
      zeros += whole * (column < split ? first.coding.zero * boost : second.coding.zero);
    }
    return {scale, scale * zeros};
  }

  const Parameters& parameters_;
};

}  // namespace

std::vector<int8_t> quantise(const Parameters& parameters, Observations seen, fb::NetworkT& network) {
  Quantiser quantiser(parameters);
  network.first = quantiser.recurrence(parameters.layers[0], vector_coding);
  network.second = quantiser.recurrence(parameters.layers[1], layer_coding);
  if (network.tags || network.lemmas) {
    const Coding hidden = coding_for(seen.word_hidden, 0);
    network.word_hidden =
        quantiser.dense(parameters.word_hidden, hidden, vector_coding, parameters.shape.width, state_coding);
    if (network.tags) network.tags->scores = quantiser.dense(parameters.tags, {}, hidden);
    if (network.lemmas) network.lemmas->scores = quantiser.dense(parameters.lemmas, {}, hidden);
  }
  if (network.graph) quantiser.graph(seen, *network.graph);
  if (network.transitions) quantiser.transitions(seen, *network.transitions);
  quantiser.embeddings(*network.embeddings);
  return std::move(quantiser.weights);
}

}  // namespace oksa::network
