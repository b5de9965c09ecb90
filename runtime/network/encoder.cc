#include "runtime/network/encoder.h"

#include <algorithm>

namespace oksa::network {
namespace {

// An insertion sort: a batch is short, and std::sort recurses.
void sort_longest_first(std::span<Sequence> sequences) {
  for (size_t next = 1; next < sequences.size(); ++next) {
    const Sequence moved = sequences[next];
    size_t place = next;
    for (; place > 0 && sequences[place - 1].size < moved.size; --place) sequences[place] = sequences[place - 1];
    sequences[place] = moved;
  }
}

void average_into(uint8_t* __restrict states, const uint8_t* __restrict others, size_t size) {
  for (size_t index = 0; index < size; ++index) {
    states[index] = static_cast<uint8_t>((states[index] + others[index] + 1) >> 1);
  }
}

}  // namespace

Encoder::Encoder(const fb::Network& network, Weights weights, size_t most_sequences, Arena& arena)
    : gates_{matrix_of(*network.first()->forward(), weights), matrix_of(*network.first()->backward(), weights),
             matrix_of(*network.second()->forward(), weights), matrix_of(*network.second()->backward(), weights)},
      units_(state_size(network) / 2),
      group_size_(std::min(most_sequences, Multiplier::most_rows)),
      cells_(arena.take<float>(group_size_ * units_)),
      blank_state_(arena.take<uint8_t>(units_)) {
  if (!arena.only_counts()) std::fill_n(blank_state_, units_, simd::zero_activation);
}

// Sentences of like length step together, so that each weight that is fetched serves them all.
void Encoder::encode(Multiplier& multiplier, std::span<Sequence> sequences, const uint8_t* vectors, uint8_t* states,
                     uint8_t* scratch) const {
  sort_longest_first(sequences);
  for (size_t pass = 0; pass < gates_.size(); ++pass) {
    const size_t layer = pass / 2;
    for (size_t first = 0; first < sequences.size(); first += group_size_) {
      const auto group = sequences.subspan(first, std::min(group_size_, sequences.size() - first));
      run(multiplier, layer, pass % 2 == 1, group, layer == 0 ? vectors : states, layer == 0 ? states : scratch);
    }
  }
  for (const Sequence& sequence : sequences) {
    const size_t start = sequence.first * 2 * units_;
    average_into(states + start, scratch + start, sequence.size * 2 * units_);
  }
}

void Encoder::run(Multiplier& multiplier, size_t layer, bool backward, std::span<const Sequence> group,
                  const uint8_t* inputs, uint8_t* outputs) const {
  const simd::Matrix& gates = gates_[(2 * layer) + (backward ? 1 : 0)];
  const auto slot = [&](size_t index, size_t step) {
    return group[index].first + (backward ? group[index].size - 1 - step : step);
  };
  const auto state = [&](size_t index, size_t step) {
    return outputs + (((2 * slot(index, step)) + (backward ? 1 : 0)) * units_);
  };
  std::fill_n(cells_, group.size() * units_, 0.0F);
  size_t active = group.size();
  for (size_t step = 0; step < group[0].size; ++step) {
    while (group[active - 1].size <= step) --active;
    const auto row = [&](size_t index) {
      return simd::Row{.first = inputs + (slot(index, step) * gates.first_inputs),
                       .second = step == 0 ? blank_state_ : state(index, step - 1)};
    };
    multiplier.run(gates, active, row, [&](size_t index, const float* values) {
      multiplier.kernels().update_cells(values, units_, cells_ + (index * units_), state(index, step));
    });
  }
}

bool Encoder::valid(const fb::Network& network, Weights weights) {
  const size_t units = network.first()->forward()->second_inputs();
  if (units > most_inputs || units % simd::block_outputs != 0) return false;
  const auto valid_gates = [&](const fb::Layer& gates, size_t inputs) {
    return network::valid(gates, weights, inputs, units) && outputs_of(gates) == gate_count * units;
  };
  const auto valid_layer = [&](const fb::Recurrence& layer, size_t inputs) {
    return valid_gates(*layer.forward(), inputs) && valid_gates(*layer.backward(), inputs);
  };
  return valid_layer(*network.first(), network.embeddings()->width()) && valid_layer(*network.second(), 2 * units);
}

}  // namespace oksa::network
