#include "runtime/syntax/tree_decoder.h"

namespace oksa::syntax {
namespace {

constexpr Arc dependent_mask = (1 << dependent_bits) - 1;

uint16_t best_head(const Arc* row, size_t first, size_t last) {
  Arc best = forbidden;
  for (size_t head = first; head <= last; ++head) best = std::max(best, row[head]);
  return best == forbidden ? 0 : static_cast<uint16_t>(std::find(row + first, row + last, best) - row);
}

}  // namespace

TreeDecoder::TreeDecoder(size_t word_limit, Arena& arena)
    : nodes_(arena.take<Node>((2 * word_limit) + 1)), outermost_(arena.take<uint16_t>(word_limit + 1)) {}

void TreeDecoder::decode(Arc* arcs, size_t words, uint16_t* heads) {
  arcs_ = arcs;
  words_ = words;
  if (choose_greedily(heads)) return;
  last_node_ = static_cast<uint16_t>(words);
  for (uint16_t word = 0; word <= last_node_; ++word) {
    nodes_[word] = {.row = word, .state = word == 0 ? State::settled : State::fresh};
    outermost_[word] = word;
  }
  for (uint16_t word = 1; word <= static_cast<uint16_t>(words); ++word) {
    if (nodes_[word].state == State::fresh) grow_path(word);
  }
  expand(heads);
}

// Most often each word's best head already makes a tree.
bool TreeDecoder::choose_greedily(uint16_t* heads) {
  size_t roots = 0;
  uint16_t* const reached_from = outermost_;
  for (size_t word = 1; word <= words_; ++word) {
    heads[word] = best_head(row(word), 0, words_);
    roots += heads[word] == 0 ? 1 : 0;
    reached_from[word] = 0;
  }
  if (roots != 1) return false;
  for (size_t start = 1; start <= words_; ++start) {
    size_t word = start;
    for (; word != 0 && reached_from[word] == 0; word = heads[word]) reached_from[word] = static_cast<uint16_t>(start);
    if (word != 0 && reached_from[word] == start) return false;
  }
  return true;
}

// Follows best arcs from a word, contracting each cycle that they close, until they reach a settled node.
void TreeDecoder::grow_path(uint16_t start) {
  uint16_t current = start;
  while (true) {
    nodes_[current].state = State::on_path;
    choose_arc(nodes_[current]);
    const uint16_t next = outermost_[nodes_[current].head];
    if (nodes_[next].state == State::settled) break;
    if (nodes_[next].state == State::on_path) {
      current = contract(current, next);
    } else {
      nodes_[next].before = current;
      current = next;
    }
  }
  for (; current != 0; current = nodes_[current].before) nodes_[current].state = State::settled;
}

// The node's row then holds what would be gained by entering it another way.
void TreeDecoder::choose_arc(Node& node) const {
  Arc* const arcs = row(node.row);
  const size_t words = words_;
  node.head = best_head(arcs, 1, words);
  node.dependent = static_cast<uint16_t>(arcs[node.head] & dependent_mask);
  const Arc chosen = arcs[node.head] & ~dependent_mask;
  for (size_t head = 0; head <= words; ++head) arcs[head] -= arcs[head] == forbidden ? 0 : chosen;
}

// Makes one node of the path from `first` to `last`.
uint16_t TreeDecoder::contract(uint16_t last, uint16_t first) {
  const uint16_t cycle = ++last_node_;
  const size_t words = words_;
  nodes_[cycle] = {.row = nodes_[first].row, .before = nodes_[first].before};
  nodes_[first].parent = cycle;
  Arc* const merged = row(nodes_[first].row);
  for (uint16_t member = last; member != first; member = nodes_[member].before) {
    nodes_[member].parent = cycle;
    const Arc* const arcs = row(nodes_[member].row);
    for (size_t head = 0; head <= words; ++head) merged[head] = std::max(merged[head], arcs[head]);
  }
  for (size_t word = 1; word <= words; ++word) {
    const bool is_inside = nodes_[outermost_[word]].parent == cycle;
    outermost_[word] = is_inside ? cycle : outermost_[word];
    merged[word] = is_inside ? forbidden : merged[word];
  }
  return cycle;
}

// From the outside in, the arc that enters a cycle replaces those of the nodes that it passes through.
void TreeDecoder::expand(uint16_t* heads) {
  for (uint16_t outer = last_node_; outer > 0; --outer) {
    const Node& node = nodes_[outer];
    if (node.is_replaced) continue;
    heads[node.dependent] = node.head;
    for (uint16_t inner = node.dependent; inner != outer; inner = nodes_[inner].parent) {
      nodes_[inner].is_replaced = true;
    }
  }
}

}  // namespace oksa::syntax
