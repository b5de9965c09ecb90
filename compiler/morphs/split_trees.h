// The state of Morfessor Baseline's search: a binary tree of splits for each word, in which equal substrings share a
// node, and the description length that the leaves give.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "compiler/morphs/analysis.h"

namespace oksa::morphs {

// A node is keyed by a 64-bit hash of its spelling and stores no text: every node that a word's search touches is a
// substring of that word. So each method works on stretches of the word that was last given to `focus`.
class SplitTrees {
 public:
  struct Stretch {
    uint32_t start;
    uint32_t end;
  };

  explicit SplitTrees(uint64_t word_tokens) : word_tokens_(static_cast<double>(word_tokens)) {}

  // Reads the first `longest_word` characters.
  void focus(std::u32string_view word);

  void add(Stretch stretch, int64_t count);
  // Chooses anew where to split the stretch and its parts.
  void resplit(Stretch stretch);
  [[nodiscard]] Cuts cuts(Stretch stretch) const;
  // The count of the stretch as a morph: 0 if it is absent or split.
  [[nodiscard]] int64_t morph_count(Stretch stretch) const;

  void clear_annotations();
  void annotate(Cuts cuts);

  [[nodiscard]] double cost() const;
  [[nodiscard]] double morph_tokens() const { return static_cast<double>(morph_tokens_); }

  double corpus_weight = 1;
  double annotation_weight = 0;

 private:
  struct Node {
    uint64_t key = 0;
    int64_t count : 56 = 0;
    uint64_t split : 7 = 0;  // The length of the first half, or 0 for a morph.
    uint64_t annotated : 1 = 0;
  };
  struct Leaves;

  [[nodiscard]] uint64_t key(Stretch stretch) const;
  [[nodiscard]] size_t slot(uint64_t key) const;
  Node& insert(uint64_t key);
  void grow();
  void spell(Stretch stretch, int64_t change);
  void gather(Stretch stretch, Leaves& leaves) const;
  [[nodiscard]] double leaf_cost(const Leaves& leaves, int64_t count) const;
  [[nodiscard]] double size_cost(int64_t more_tokens, int64_t more_morphs) const;
  [[nodiscard]] uint32_t best_split(Stretch stretch, int64_t count) const;
  [[nodiscard]] double lexicon_cost() const;

  std::vector<Node> nodes_ = std::vector<Node>(1024);
  size_t used_ = 0;
  double word_tokens_;
  int64_t morph_tokens_ = 0;
  int64_t morphs_ = 0;
  int64_t lexicon_letters_ = 0;
  std::unordered_map<char32_t, int64_t> letter_counts_;
  std::unordered_map<uint64_t, double> annotated_counts_;
  double annotated_words_ = 0;
  double annotated_tokens_ = 0;

  // Of the word in focus. Hashes and costs are sums over its prefixes.
  uint32_t size_ = 0;
  std::array<uint64_t, longest_word + 1> hashes_{};
  std::array<double, longest_word + 1> spelling_costs_{};
  std::array<int64_t*, longest_word> letters_{};
  double ending_cost_ = 0;
};

}  // namespace oksa::morphs
