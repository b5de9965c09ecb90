// Chooses the relation of each arc of a tree, whichever parser has built it.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <string_view>

#include "runtime/network/layer.h"
#include "runtime/string_list.h"

namespace oksa::syntax {

constexpr size_t label_reach = 6;  // Longer arcs share the bias of this distance.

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

// The fields that each parser's table has for this.
struct LabelTables {
  static LabelTables of(const auto& table) {
    return {table.label_hidden(), table.label_distances(), table.label_scores(), table.deprels(), table.join_deprel()};
  }

  const fb::Layer* hidden;
  const flatbuffers::Vector<float>* distances;
  const fb::Layer* scores;
  const fb::Strings* deprels;
  uint16_t join_deprel;
};

class Labeller {
 public:
  Labeller(const LabelTables& tables, network::Weights weights);

  [[nodiscard]] size_t scratch_size(size_t word_limit) const { return word_limit * hidden_.outputs; }
  [[nodiscard]] size_t widest_layer() const { return std::max(hidden_.outputs, scores_.outputs); }

  // `states` has the root's state, then each word's. If `lifts` is not null, it gets what lower() reads.
  void label(network::Multiplier& multiplier, const uint8_t* states, std::span<Attachment> words, std::byte* scratch,
             uint16_t* lifts = nullptr) const;

  [[nodiscard]] std::string_view deprel(uint16_t index) const { return deprels_[index]; }
  [[nodiscard]] std::string_view root_deprel() const { return deprels_[0]; }
  [[nodiscard]] std::string_view join_deprel() const { return deprels_[join_deprel_]; }

  static bool valid(const LabelTables& tables, network::Weights weights, size_t state_size, bool has_lifts = false);

 private:
  simd::Matrix hidden_;
  simd::Matrix scores_;
  const float* distances_;
  Strings deprels_;
  uint16_t join_deprel_;
};

}  // namespace oksa::syntax
