// Two bidirectional LSTM layers over a batch of sentences. The input gate is one minus the forget gate (Greff and
// others, "LSTM: A Search Space Odyssey"), which saves a quarter of the weights and bounds the cell, so that it needs
// no tanh.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "runtime/network/layer.h"

namespace oksa::network {

// A sentence's slots in a batch: the root, then each word.
struct Sequence {
  uint32_t first;
  uint32_t size;
};

constexpr size_t gate_count = 3;

class Encoder {
 public:
  Encoder(const fb::Network& network, Weights weights, size_t most_sequences, Arena& arena);

  // The bytes of one slot's state.
  static size_t state_size(const fb::Network& network) {
    return size_t{2} * network.first()->forward()->second_inputs();
  }

  // Fills `states` from `vectors`. `scratch` is as large as `states`. The sequences are reordered.
  void encode(Multiplier& multiplier, std::span<Sequence> sequences, const uint8_t* vectors, uint8_t* states,
              uint8_t* scratch) const;

  static bool valid(const fb::Network& network, Weights weights);

 private:
  void run(Multiplier& multiplier, size_t layer, bool backward, std::span<const Sequence> group, const uint8_t* inputs,
           uint8_t* outputs) const;

  std::array<simd::Matrix, 4> gates_;  // Forward and backward, for each layer.
  size_t units_;
  size_t group_size_;
  float* cells_;
  uint8_t* blank_state_;
};

}  // namespace oksa::network
