// Scores every arc with a bilinear form (Dozat and Manning, "Deep Biaffine Attention for Neural Dependency Parsing"),
// and takes the best tree.
#pragma once

#include <cstdint>
#include <span>

#include "runtime/network/layer.h"
#include "runtime/syntax/labeller.h"
#include "runtime/syntax/tree_decoder.h"

namespace oksa::syntax {

constexpr size_t arc_reach = 24;  // Longer arcs share the bias of this distance.
constexpr float steps_a_nat = 32;

class GraphParser {
 public:
  GraphParser(const fb::Graph& graph, network::Weights weights, size_t word_limit, Arena& arena);

  [[nodiscard]] size_t widest_layer() const;

  // `states` has the root's state, then each word's. Attachments come in with what is fixed of their heads, which must
  // allow a tree, and leave without their relations. `scratch` has room for a table of arcs.
  void parse(network::Multiplier& multiplier, const uint8_t* states, std::span<Attachment> words, bool with_confidence,
             std::byte* scratch);

  static bool valid(const fb::Graph& graph, network::Weights weights, size_t state_size);

 private:
  void describe_ends(network::Multiplier& multiplier, const uint8_t* states, size_t slots);
  void score_arcs(network::Multiplier& multiplier, std::span<const Attachment> words, const auto& use) const;

  simd::Matrix ends_;
  simd::Matrix bilinear_;
  float sharpness_;
  size_t word_limit_;

  TreeDecoder decoder_;
  uint8_t* hidden_;       // Each slot as a dependent and as a head.
  int8_t* head_weights_;  // The heads, laid out as the weights of a layer that the dependents pass through.
  uint8_t* head_;
  float* arc_scales_;
  float* no_biases_;
  float* offset_biases_;  // By head minus dependent, plus the word limit.
  uint16_t* heads_;
};

}  // namespace oksa::syntax
