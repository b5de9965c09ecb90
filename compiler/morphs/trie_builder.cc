#include "compiler/morphs/trie_builder.h"

#include <algorithm>
#include <format>
#include <map>
#include <ranges>
#include <span>
#include <unordered_map>

#include "compiler/error.h"
#include "compiler/model/tables.h"
#include "runtime/morphs/trie.h"

namespace oksa::morphs {
namespace {

constexpr size_t most_nodes = size_t{1} << (32 - Trie::label_bits);

std::u32string choose_letters(std::span<const TrieEntry> entries, std::u32string_view first_letters) {
  std::map<char32_t, size_t> counts;
  for (const auto& entry : entries)
    for (const char32_t letter : entry.spelling) ++counts[letter];
  for (const char32_t letter : first_letters) counts[letter] = SIZE_MAX;
  auto letters = counts | std::views::keys | std::ranges::to<std::u32string>();
  std::ranges::stable_sort(letters, std::greater{}, [&](char32_t letter) { return counts[letter]; });
  return letters.substr(0, Trie::label_mask - 1);
}

class Layout {
 public:
  Layout(fb::TrieT& trie, const std::unordered_map<char32_t, uint32_t>& labels) : trie_(trie), labels_(labels) {
    reserve(0);
    taken_bases_[0] = true;  // The base of every leaf.
  }

  // Places the descendants of `node`: sorted entries whose first `depth` characters lead to it.
  void place(size_t node, std::span<const TrieEntry> entries, size_t depth) {
    for (; !entries.empty() && entries.front().spelling.size() == depth; entries = entries.subspan(1))
      trie_.values[node] = entries.front().value;
    if (entries.empty()) return;
    auto groups =
        entries | std::views::chunk_by([&](auto& a, auto& b) { return a.spelling[depth] == b.spelling[depth]; });
    std::vector<uint32_t> children;
    for (const auto group : groups) children.push_back(labels_.at(group.front().spelling[depth]));
    const size_t base = take_base(children);
    trie_.nodes[node] |= static_cast<uint32_t>(base << Trie::label_bits);
    for (const uint32_t label : children) trie_.nodes[base + label] = label;
    for (const auto [label, group] : std::views::zip(children, groups)) place(base + label, group, depth + 1);
  }

 private:
  // Holes this far behind the end are given up, which keeps the search linear.
  static constexpr size_t window = 2048;

  void reserve(size_t base) {
    const size_t size = std::max(trie_.nodes.size(), base + trie_.label_count);
    if (size > most_nodes)
      throw Error(std::format("the lexicon needs over {} trie nodes: train on fewer words", most_nodes));
    trie_.nodes.resize(size, Trie::label_mask);
    trie_.values.resize(size);
    taken_bases_.resize(size + 1);
  }

  [[nodiscard]] bool is_free(size_t node) const {
    return node >= trie_.nodes.size() || trie_.nodes[node] == Trie::label_mask;
  }

  size_t take_base(std::span<const uint32_t> children) {
    while (taken_bases_[first_base_] || first_base_ + window < trie_.nodes.size()) ++first_base_;
    size_t base = first_base_;
    const auto fits = [&](uint32_t label) { return is_free(base + label); };
    while (base < taken_bases_.size() && (taken_bases_[base] || !std::ranges::all_of(children, fits))) ++base;
    reserve(base);
    taken_bases_[base] = true;
    return base;
  }

  fb::TrieT& trie_;
  const std::unordered_map<char32_t, uint32_t>& labels_;
  std::vector<bool> taken_bases_;
  size_t first_base_ = 0;
};

}  // namespace

BuiltTrie make_trie(std::vector<TrieEntry> entries, std::u32string_view first_letters) {
  BuiltTrie built{.table = std::make_unique<fb::TrieT>(), .letters = choose_letters(entries, first_letters)};
  std::unordered_map<char32_t, uint32_t> labels;
  std::map<uint32_t, uint16_t> keyed_labels;
  for (const auto [index, letter] : std::views::enumerate(built.letters))
    labels[letter] = keyed_labels[Trie::key(letter)] = static_cast<uint16_t>(index + 1);
  built.table->labels = make_key_table(keyed_labels);
  built.table->label_count = static_cast<uint16_t>(labels.size() + 1);
  std::erase_if(entries, [&](const TrieEntry& entry) {
    return !std::ranges::all_of(entry.spelling, [&](char32_t letter) { return labels.contains(letter); });
  });
  std::ranges::stable_sort(entries, {}, &TrieEntry::spelling);
  Layout(*built.table, labels).place(0, entries, 0);
  return built;
}

size_t size_in_bytes(const fb::TrieT& trie) {
  return (trie.nodes.size() * (sizeof(uint32_t) + 1)) +
         (trie.labels->keys.size() * (sizeof(uint32_t) + sizeof(uint16_t)));
}

}  // namespace oksa::morphs
