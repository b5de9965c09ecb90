#include "compiler/syntax/lifting.h"

#include <algorithm>

namespace oksa::syntax {
namespace {

bool dominates(const Heads& tree, size_t head, size_t word) {
  while (word != 0 && word != head) word = tree[word];
  return word == head;
}

// Its dependent, or 0 if the tree is projective.
size_t shortest_non_projective_arc(const Heads& tree) {
  size_t found = 0;
  size_t shortest = tree.size();
  for (size_t word = 1; word < tree.size(); ++word) {
    const size_t left = std::min<size_t>(word, tree[word]);
    const size_t right = std::max<size_t>(word, tree[word]);
    for (size_t between = left + 1; between < right && right - left < shortest; ++between) {
      if (dominates(tree, tree[word], between)) continue;
      found = word;
      shortest = right - left;
    }
  }
  return found;
}

}  // namespace

Heads lift(const System& system, Heads tree) {
  while (true) {
    const size_t word = shortest_non_projective_arc(tree);
    if (word == 0 || derive(system, tree)) return tree;
    tree[word] = tree[tree[word]];
  }
}

}  // namespace oksa::syntax
