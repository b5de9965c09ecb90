// Finds the moves that build a given tree.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "runtime/syntax/configuration.h"

namespace oksa::syntax {

// By word, counted from 1. The root's is 0, and so is the first item.
using Heads = std::vector<uint16_t>;

struct Decision {
  Sight sight;
  Choices legal;
  size_t chosen;  // An index into `legal`.
};

// Nothing if the system cannot build the tree, which has one root and at most `most_words` words.
std::optional<std::vector<Decision>> derive(const System& system, const Heads& tree);

}  // namespace oksa::syntax
