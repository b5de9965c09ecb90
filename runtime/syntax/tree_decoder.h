// Finds the best tree with exactly one root, in quadratic time: Chu–Liu–Edmonds, with the arc from the root taken only
// when no other is left (Gabow and Tarjan, "Efficient Algorithms for a Family of Matroid Intersection Problems").
#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>

#include "runtime/arena.h"

namespace oksa::syntax {

constexpr size_t most_words = 256;

// An arc's score, with its dependent in the low bits, so that merging rows keeps track of where each arc enters.
using Arc = int32_t;
constexpr int dependent_bits = 9;
constexpr Arc forbidden = std::numeric_limits<Arc>::min();
constexpr float score_reach = 4095;

inline Arc make_arc(float score, size_t dependent) {
  const auto whole = static_cast<Arc>(std::min(std::max(score, -score_reach), score_reach));
  return (whole * (1 << dependent_bits)) + static_cast<Arc>(dependent);
}

// The bytes of what TreeDecoder reads.
constexpr size_t arc_table_size(size_t words) { return words * (words + 1) * sizeof(Arc); }

class TreeDecoder {
 public:
  TreeDecoder(size_t word_limit, Arena& arena);

  // `arcs` has a row of `words + 1` heads for each dependent, starting with word 1, and is used up. An arc from a word
  // to itself must be forbidden, and some tree must be allowed. Writes the head of word i to `heads[i]`.
  void decode(Arc* arcs, size_t words, uint16_t* heads);

 private:
  enum class State : uint8_t { fresh, on_path, settled };

  // A word, or a cycle that has been contracted.
  struct Node {
    uint16_t row;
    uint16_t parent;
    uint16_t before;  // On the path.
    uint16_t dependent;
    uint16_t head;
    State state;
    bool is_replaced;
  };

  [[nodiscard]] Arc* row(size_t word) const { return arcs_ + ((word - 1) * (words_ + 1)); }
  bool choose_greedily(uint16_t* heads);
  void grow_path(uint16_t start);
  void choose_arc(Node& node) const;
  uint16_t contract(uint16_t last, uint16_t first);
  void expand(uint16_t* heads);

  Node* nodes_;
  uint16_t* outermost_;  // The node that each word is in.
  Arc* arcs_ = nullptr;
  size_t words_ = 0;
  uint16_t last_node_ = 0;
};

}  // namespace oksa::syntax
