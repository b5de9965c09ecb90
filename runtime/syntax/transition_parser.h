// Builds a tree move by move, scoring each from the encoder's states of a few words (Kiperwasser and Goldberg, "Simple
// and Accurate Dependency Parsing Using Bidirectional LSTM Feature Representations").
#pragma once

#include <cstdint>
#include <span>

#include "runtime/syntax/configuration.h"
#include "runtime/syntax/labeller.h"

namespace oksa::syntax {

class TransitionParser {
 public:
  TransitionParser(const fb::Transitions& table, network::Weights weights, size_t word_limit, Arena& arena);

  [[nodiscard]] size_t widest_layer() const { return std::max({roles_.outputs, hidden_.outputs, moves_.outputs}); }

  // The same contract as GraphParser's. A word's confidence is the probability of the least sure move that was chosen
  // while it was in question and had no head.
  void parse(network::Multiplier& multiplier, const Labeller& labeller, const uint8_t* states,
             std::span<Attachment> words, bool with_confidence, std::byte* scratch);

  static bool valid(const fb::Transitions& table, network::Weights weights, size_t state_size);

 private:
  size_t choose(network::Multiplier& multiplier, const Choices& legal, std::span<Attachment> words);
  void honour_fixed_heads(std::span<Attachment> words, Arc* arcs);

  const System* system_;
  simd::Matrix roles_;
  simd::Matrix hidden_;
  simd::Matrix moves_;
  float sharpness_;

  TreeDecoder decoder_;
  Configuration* configuration_;
  uint8_t* vectors_;  // Each slot's. The root's stands for an empty place.
  uint8_t* inputs_;
  uint8_t* activations_;
  uint16_t* fixed_;
  uint16_t* numbers_;  // The lifts, and later the decoder's heads.
};

}  // namespace oksa::syntax
