#include "compiler/network/encoder_pass.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "runtime/network/encoder.h"
#include "runtime/network/features.h"

namespace oksa::network {
namespace {

constexpr float feature_dropout = 0.33F;
constexpr float column_dropout = 0.15F;
constexpr float word_dropout = 0.07F;
constexpr float vector_dropout = 0.25F;
constexpr float state_dropout = 0.33F;

// One step of one direction: its slots, and those of the step before for the sentences that have one.
struct Step {
  size_t first;
  size_t count;
  size_t last_first;
  size_t last_count;
};

Step step_of(const Packing& packing, size_t direction, size_t step) {
  const size_t position = direction == 0 ? step : packing.positions() - 1 - step;
  const Step alone{.first = packing.slot(0, position), .count = packing.active(position)};
  if (step == 0) return alone;
  const size_t last = direction == 0 ? position - 1 : position + 1;
  return {alone.first, alone.count, packing.slot(0, last), std::min(alone.count, packing.active(last))};
}

}  // namespace

EncoderPass::EncoderPass(Workspace& workspace, const Packing& packing, const std::vector<bool>& hidden,
                         float dropout_share)
    : workspace_(workspace),
      packing_(packing),
      units_(workspace.parameters.shape.units),
      dropout_share_(dropout_share) {
  const size_t width = workspace.parameters.shape.width;
  choose_rows(hidden);
  embed();
  outputs_ = workspace.zeros(packing.slots(), width + (2 * units_));
  const View vectors = outputs_.column_range(0, width);
  add(normalised_, vectors);
  vector_mask_ = workspace.drop(vectors, vector_dropout * dropout_share);
  layers_[0] = recur(workspace.parameters.layers[0], vectors);
  layers_[1] = recur(workspace.parameters.layers[1], layers_[0].outputs);
  for (const Layer& layer : layers_) add(layer.outputs, outputs_.column_range(width, 2 * units_));
}

void EncoderPass::choose_rows(const std::vector<bool>& hidden) {
  const Inventory& inventory = workspace_.inventory;
  std::vector<uint16_t>& rows = rows_.rows;
  rows.assign(packing_.sentences().size(), root_row);
  rows_.starts.resize(rows.size() + 1);
  std::ranges::iota(rows_.starts, 0);
  packing_.for_each_word([&](size_t sentence, size_t position, const Word& word) {
    const Shown& shown = packing_.sentences()[sentence];
    const Form& form = inventory.forms[word.form];
    const auto offer = [&](uint16_t row, float dropout) {
      if (row != unknown && !workspace_.chance(dropout * dropout_share_)) rows.push_back(row);
    };
    rows.push_back(word_row);
    if (hidden[packing_.slot(sentence, position)] || workspace_.chance(word_dropout * dropout_share_)) {
      rows.push_back(inventory.hidden_row);
    } else {
      offer(form.shape_rows[std::to_underlying(shown.lettering)], 0);
      if (shown.shows_upos && word.upos != unknown) offer(inventory.upos_rows[word.upos], feature_dropout);
      for (const uint16_t row : form.rows) offer(row, feature_dropout);
      for (const uint16_t row : form.column_rows) offer(row, column_dropout);
    }
    rows_.starts.push_back(rows.size());
  });
}

void EncoderPass::embed() {
  constexpr float least_variance = 1e-8F;
  const View table = workspace_.parameters.table();
  const auto size = static_cast<float>(table.columns);
  normalised_ = workspace_.zeros(packing_.slots(), table.columns);
  for (size_t slot = 0; slot < packing_.slots(); ++slot) {
    const std::span sum(normalised_[slot], table.columns);
    workspace_.math.sum_rows(table, rows_.of(slot).data(), rows_.of(slot).size(), nullptr, sum.data());
    const float mean = std::reduce(sum.begin(), sum.end()) / size;
    for (float& value : sum) value -= mean;
    gains_.push_back(
        1 / std::sqrt((std::transform_reduce(sum.begin(), sum.end(), sum.begin(), 0.0F) / size) + least_variance));
    for (float& value : sum) value *= gains_.back();
  }
}

void EncoderPass::embed_back(View gradient) const {
  const size_t width = gradient.columns;
  for (size_t slot = 0; slot < gradient.rows; ++slot) {
    float* const row = gradient[slot];
    const float mean = std::reduce(row, row + width) / static_cast<float>(width);
    const float along = std::transform_reduce(row, row + width, normalised_[slot], 0.0F) / static_cast<float>(width);
    for (size_t column = 0; column < width; ++column) {
      row[column] = gains_[slot] * (row[column] - mean - (along * normalised_[slot][column]));
    }
  }
}

EncoderPass::Layer EncoderPass::recur(const Recurrence& weights, View inputs) {
  Layer layer{.inputs = inputs,
              .gates = workspace_.apply(weights.inputs, inputs),
              .cells = workspace_.zeros(inputs.rows, 2 * units_),
              .states = workspace_.zeros(inputs.rows, 2 * units_),
              .outputs = workspace_.zeros(inputs.rows, 2 * units_)};
  const float* const blank = workspace_.zeros(1, units_).data;
  for (size_t direction = 0; direction < 2; ++direction) {
    const View gates = layer.gates.column_range(direction * gate_count * units_, gate_count * units_);
    const View cells = layer.cells.column_range(direction * units_, units_);
    const View states = layer.states.column_range(direction * units_, units_);
    for (size_t index = 0; index < packing_.positions(); ++index) {
      const Step step = step_of(packing_, direction, index);
      workspace_.math.add_product_with_transpose(states.row_range(step.last_first, step.last_count),
                                                 workspace_.value(weights.states[direction]),
                                                 gates.row_range(step.first, step.last_count));
      for (size_t row = 0; row < step.count; ++row) {
        const size_t slot = step.first + row;
        const float* const last_cell = row < step.last_count ? cells[step.last_first + row] : blank;
        workspace_.math.step_cell(gates[slot], last_cell, units_, cells[slot], states[slot]);
      }
    }
  }
  add(layer.states, layer.outputs);
  layer.mask = workspace_.drop(layer.outputs, state_dropout * dropout_share_);
  return layer;
}

void EncoderPass::recur_back(const Recurrence& weights, const Layer& layer, View gradient, View input_gradient) {
  multiply(layer.mask, gradient);
  const float* const blank = workspace_.zeros(1, units_).data;
  for (size_t direction = 0; direction < 2; ++direction) {
    const View gates = layer.gates.column_range(direction * gate_count * units_, gate_count * units_);
    const View cells = layer.cells.column_range(direction * units_, units_);
    const View states = layer.states.column_range(direction * units_, units_);
    const View state_gradient = gradient.column_range(direction * units_, units_);
    const View cell_gradient = workspace_.zeros(packing_.sentences().size(), units_);
    const View last_states = workspace_.zeros_like(states);
    for (size_t index = packing_.positions(); index-- > 0;) {
      const Step step = step_of(packing_, direction, index);
      for (size_t row = 0; row < step.count; ++row) {
        const float* const last_cell = row < step.last_count ? cells[step.last_first + row] : blank;
        workspace_.math.step_cell_back(gates[step.first + row], last_cell, units_, state_gradient[step.first + row],
                                       cell_gradient[row]);
      }
      add(states.row_range(step.last_first, step.last_count), last_states.row_range(step.first, step.last_count));
      workspace_.math.add_product(gates.row_range(step.first, step.last_count),
                                  workspace_.value(weights.states[direction]),
                                  state_gradient.row_range(step.last_first, step.last_count));
    }
    workspace_.math.add_transpose_product(gates, last_states, workspace_.gradient(weights.states[direction]));
  }
  workspace_.apply_back(weights.inputs, layer.inputs, layer.gates, input_gradient);
}

RowGradients EncoderPass::backward(View gradient) {
  const View vectors = gradient.column_range(0, normalised_.columns);
  const View first = gradient.column_range(normalised_.columns, 2 * units_);
  const View second = workspace_.zeros_like(first);
  add(first, second);
  recur_back(workspace_.parameters.layers[1], layers_[1], second, first);
  recur_back(workspace_.parameters.layers[0], layers_[0], first, vectors);
  multiply(vector_mask_, vectors);
  embed_back(vectors);
  rows_.sums = vectors;
  return std::move(rows_);
}

}  // namespace oksa::network
