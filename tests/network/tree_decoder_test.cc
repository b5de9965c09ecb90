#include "runtime/syntax/tree_decoder.h"

#include <doctest/doctest.h>

#include <optional>
#include <vector>

#include "compiler/random.h"

namespace oksa::syntax {
namespace {

using Heads = std::vector<uint16_t>;

// The score of a tree with one root and no forbidden arc; nothing for anything else.
std::optional<int> score_of(const std::vector<Arc>& arcs, const Heads& heads) {
  if (std::count(heads.begin() + 1, heads.end(), 0) != 1) return std::nullopt;
  int score = 0;
  for (size_t word = 1; word < heads.size(); ++word) {
    size_t ancestor = word;
    for (size_t step = 0; step < heads.size() && ancestor != 0; ++step) ancestor = heads[ancestor];
    const Arc arc = arcs[((word - 1) * heads.size()) + heads[word]];
    if (ancestor != 0 || arc == forbidden) return std::nullopt;
    score += arc >> dependent_bits;
  }
  return score;
}

std::optional<int> brute_force(const std::vector<Arc>& arcs, size_t words) {
  std::optional<int> best;
  Heads heads(words + 1);
  for (size_t word = 1; word <= words;) {
    best = std::max(best, score_of(arcs, heads));
    for (word = 1; word <= words && ++heads[word] > words; ++word) heads[word] = 0;
  }
  return best;
}

// Some words have their head fixed, or may not be the root, as a caller's corrections would have it.
std::vector<Arc> random_arcs(Random& random, size_t words, float reach, float constrained) {
  std::vector<Arc> arcs;
  for (size_t word = 1; word <= words; ++word) {
    const bool is_fixed = random.chance(constrained);
    const size_t fixed = random.below(words + 1);
    for (size_t head = 0; head <= words; ++head) {
      const bool is_allowed = head != word && (is_fixed ? head == fixed : head != 0 || !random.chance(constrained));
      arcs.push_back(is_allowed ? make_arc(reach * ((2 * random.uniform()) - 1), word) : forbidden);
    }
  }
  return arcs;
}

Heads decode(std::vector<Arc> arcs, size_t words) {
  std::vector<std::byte> memory(1 << 14);
  Arena arena(memory.data());
  Heads heads(words + 1);
  TreeDecoder(words, arena).decode(arcs.data(), words, heads.data());
  return heads;
}

TEST_CASE("the decoder finds a tree as good as brute force does") {
  Random random(1);
  for (size_t trial = 0; trial < 400; ++trial) {
    const size_t words = 1 + random.below(5);
    const auto arcs = random_arcs(random, words, trial % 2 == 0 ? 3 : 5000, trial % 3 == 0 ? 0.3F : 0);
    if (const auto best = brute_force(arcs, words)) CHECK(score_of(arcs, decode(arcs, words)) == best);
  }
}

TEST_CASE("the longest sentence gets a tree from scores at both ends of their range") {
  Random random(2);
  for (size_t trial = 0; trial < 3; ++trial) {
    const auto arcs = random_arcs(random, most_words, 1e6F, 0);
    CHECK(score_of(arcs, decode(arcs, most_words)).has_value());
  }
}

}  // namespace
}  // namespace oksa::syntax
