// The float twin of the runtime's labeller, which both kinds of parser train.
#pragma once

#include <span>
#include <vector>

#include "compiler/network/heads.h"

namespace oksa::network {

constexpr float arc_dropout = 0.2F;

// A sentence's slots, as rows of a table.
std::vector<uint16_t> slots_of(const Packing& packing, size_t sentence);

struct Link {
  size_t dependent_slot;
  size_t head_slot;
  size_t distance;
  uint16_t deprel;  // Among those that are not the root's.
  uint16_t lift = unknown;
};

Link link_of(std::span<const uint16_t> slots, size_t dependent, size_t head, uint16_t deprel);

struct Labels {
  Labels(const Encoded& batch, std::span<const Link> links);

  View pairs, hidden, scores;
  Mask mask;
};

void learn_labels(const Encoded& batch, std::span<const Link> links);

}  // namespace oksa::network
