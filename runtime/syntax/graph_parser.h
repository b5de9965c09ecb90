// Scores every arc with a bilinear form (Dozat and Manning, "Deep Biaffine Attention for Neural Dependency Parsing"),
// takes the best tree, and labels its arcs.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <string_view>

#include "runtime/network/layer.h"
#include "runtime/string_list.h"
#include "runtime/syntax/tree_decoder.h"

namespace oksa::syntax {

constexpr size_t arc_reach = 24;  // Longer arcs share the bias of this distance.
constexpr size_t label_reach = 6;
constexpr float steps_a_nat = 32;

constexpr size_t distance_classes(size_t reach) { return (2 * reach) + 1; }

// No word heads itself, so the class of distance 0 serves for the root.
constexpr size_t distance_class(size_t dependent, size_t head, size_t reach) {
  return head == 0 ? reach : std::clamp(head + reach, dependent, dependent + (2 * reach)) - dependent;
}

// What the caller has fixed about a word's head: its number, or one of these.
constexpr uint16_t any_head = 0xFFFF;
constexpr uint16_t any_but_root = 0xFFFE;

struct Attachment {
  uint16_t head;
  uint16_t deprel;
  float confidence;
};

class GraphParser {
 public:
  GraphParser(const fb::Graph& graph, network::Weights weights, size_t word_limit, Arena& arena);

  static size_t scratch_size(size_t word_limit) { return word_limit * (word_limit + 1) * sizeof(Arc); }
  [[nodiscard]] size_t widest_layer() const;

  // `states` has the root's state, then each word's. Attachments come in with what is fixed of their heads, which must
  // allow a tree.
  void parse(network::Multiplier& multiplier, const uint8_t* states, std::span<Attachment> words, bool with_confidence,
             std::byte* scratch);

  [[nodiscard]] std::string_view deprel(uint16_t index) const { return deprels_[index]; }
  [[nodiscard]] std::string_view root_deprel() const { return deprels_[0]; }
  [[nodiscard]] std::string_view join_deprel() const { return deprels_[join_deprel_]; }

  static bool valid(const fb::Graph& graph, network::Weights weights, size_t state_size);

 private:
  void describe_ends(network::Multiplier& multiplier, const uint8_t* states, size_t slots);
  void score_arcs(network::Multiplier& multiplier, std::span<const Attachment> words, const auto& use) const;
  void label(network::Multiplier& multiplier, const uint8_t* states, std::span<Attachment> words);

  simd::Matrix ends_;
  simd::Matrix bilinear_;
  simd::Matrix label_hidden_;
  simd::Matrix label_scores_;
  const float* label_distances_;
  Strings deprels_;
  uint16_t join_deprel_;
  float sharpness_;
  size_t word_limit_;

  TreeDecoder decoder_;
  uint8_t* hidden_;       // Each slot as a dependent and as a head; later, each arc's hidden layer.
  int8_t* head_weights_;  // The heads, laid out as the weights of a layer that the dependents pass through.
  uint8_t* head_;
  float* arc_scales_;
  float* no_biases_;
  float* offset_biases_;  // By head minus dependent, plus the word limit.
  uint16_t* heads_;
};

}  // namespace oksa::syntax
