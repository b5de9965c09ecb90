// A read-only trie over folded characters, read in place from a model.
#pragma once

#include <cstdint>

#include "runtime/key_table.h"
#include "schema/morphs_generated.h"

namespace oksa::morphs {

// A double array (Aoe, "An Efficient Digital Search Algorithm by Using a Double-Array Structure"). A node holds its own
// label, and above that a base: its child for a label, if any, is at base + label. No two parents share a base.
class Trie {
 public:
  static constexpr uint32_t label_bits = 10;
  static constexpr uint32_t label_mask = (1U << label_bits) - 1;  // Also the label of the root and of free nodes.
  static constexpr uint16_t unknown_label = 0;

  explicit Trie(const fb::Trie& trie)
      : labels_(*trie.labels()), nodes_(trie.nodes()->data()), values_(trie.values()->data()) {}

  static constexpr uint32_t key(char32_t character) { return (character + 1) * 0x85EBCA6BU; }

  [[nodiscard]] uint16_t label(char32_t character) const {
    const uint16_t found = labels_.find(key(character));
    return found == KeyTable::missing ? unknown_label : found;
  }

  // Calls `visit(end, node)` for each node on the path that spells labels[start, end), for ends up to `size`.
  void walk(const uint16_t* labels, uint32_t start, uint32_t size, auto visit) const {
    uint32_t base = nodes_[0] >> label_bits;
    for (uint32_t index = start; index < size; ++index) {
      const uint32_t node = base + labels[index];
      if ((nodes_[node] & label_mask) != labels[index]) return;
      base = nodes_[node] >> label_bits;
      visit(index + 1, node);
    }
  }

  [[nodiscard]] uint8_t value(uint32_t node) const { return values_[node]; }

  static bool valid(const fb::Trie& trie) {
    const uint32_t size = trie.nodes()->size();
    if (size == 0 || trie.values()->size() != size || trie.label_count() == 0) return false;
    bool in_range = KeyTable::valid(*trie.labels(), trie.label_count());
    for (const uint32_t node : *trie.nodes()) in_range &= (node >> label_bits) + trie.label_count() <= size;
    return in_range;
  }

 private:
  KeyTable labels_;
  const uint32_t* nodes_;
  const uint8_t* values_;
};

}  // namespace oksa::morphs
