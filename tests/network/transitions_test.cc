#include <doctest/doctest.h>

#include <algorithm>
#include <functional>
#include <set>
#include <string>

#include "compiler/random.h"
#include "compiler/syntax/lifting.h"
#include "compiler/training/names.h"
#include "runtime/syntax/lowering.h"

namespace oksa::syntax {
namespace {

bool is_under(const Heads& tree, size_t word, size_t head) {
  for (size_t step = 0; step < tree.size() && word != head && word != 0; ++step) word = tree[word];
  return word == head;
}

bool is_one_tree(const Heads& tree) {
  for (size_t word = 1; word < tree.size(); ++word) {
    if (!is_under(tree, word, 0)) return false;
  }
  return std::ranges::count(tree, 0) == 2;
}

bool is_projective(const Heads& tree) {
  for (size_t word = 1; word < tree.size(); ++word) {
    for (size_t other = std::min<size_t>(word, tree[word]) + 1; other < std::max<size_t>(word, tree[word]); ++other) {
      if (!is_under(tree, other, tree[word])) return false;
    }
  }
  return true;
}

// Tries every way to put the arcs of the words from `word` on into planes.
bool fits_planes(const Heads& tree, int planes, std::vector<int> chosen = {0}) {
  const size_t word = chosen.size();
  if (word == tree.size()) return true;
  const auto is_inside = [&](size_t end) { return (end > word) != (end > tree[word]); };
  for (int plane = 0; plane < (tree[word] == 0 ? 1 : planes); ++plane) {
    bool fits = true;
    for (size_t other = 1; other < word && tree[word] != 0; ++other) {
      const bool are_apart =
          tree[other] != 0 && tree[other] != word && tree[other] != tree[word] && other != tree[word];
      fits = fits && (chosen[other] != plane || !are_apart || is_inside(other) == is_inside(tree[other]));
    }
    chosen.resize(word);
    chosen.push_back(plane);
    if (fits && fits_planes(tree, planes, chosen)) return true;
  }
  return false;
}

// The published class of each system's trees. That of link2 has no name: it is whatever its moves can build.
bool is_in_class(const System& system, const Heads& tree) {
  if (system.name == "planar" || system.name == "2planar") return fits_planes(tree, system.name == "planar" ? 1 : 2);
  return std::set<std::string_view>{"covnonproj", "stackeager", "stacklazy", "archybrid"}.contains(system.name) ||
         is_projective(tree);
}

std::vector<Heads> every_tree(size_t words) {
  std::vector<Heads> trees;
  for (Heads tree(words + 1); tree[0] == 0;) {
    if (is_one_tree(tree)) trees.push_back(tree);
    size_t word = words;
    while (++tree[word] > words) tree[word--] = 0;
  }
  return trees;
}

// Its arcs are mostly short, so that some such trees are in each class.
Heads random_tree(Random& random, size_t words) {
  Heads tree(words + 1);
  const std::function<void(size_t, size_t, size_t)> grow = [&](size_t first, size_t end, size_t head) {
    while (first < end) {
      const size_t stop = head == 0 ? end : first + 1 + random.below(end - first);
      const size_t top = first + random.below(stop - first);
      tree[top] = static_cast<uint16_t>(head);
      grow(first, top, top);
      grow(top + 1, stop, top);
      first = stop;
    }
  };
  grow(1, words + 1, 0);
  for (size_t change = random.below(6); change > 0; --change) {
    const size_t word = 1 + random.below(words);
    const size_t head = 1 + random.below(words);
    if (!is_under(tree, head, word)) tree[word] = static_cast<uint16_t>(head);
  }
  return tree;
}

Heads heads_of(const Configuration& state) { return {state.heads().begin(), state.heads().end()}; }

bool is_rebuilt(const System& system, const Heads& tree) {
  const auto decisions = derive(system, tree);
  if (!decisions) return false;
  Configuration state(system, tree.size() - 1);
  size_t step = 0;
  state.run([&](const Choices&) { return decisions->at(step++).chosen; });
  return heads_of(state) == tree;
}

void gather_trees(const Configuration& state, std::set<Heads>& trees) {
  const Choices legal = state.choices();
  if (legal.count == 0 && is_one_tree(heads_of(state))) trees.insert(heads_of(state));
  for (size_t index = 0; index < legal.count; ++index) {
    Configuration next = state;
    next.apply(legal.moves[index]);
    gather_trees(next, trees);
  }
}

TEST_CASE("each oracle rebuilds exactly the small trees of its class") {
  for (size_t words = 1; words <= 6; ++words) {
    const std::vector<Heads> trees = every_tree(words);
    std::set<Heads> of_link2;
    gather_trees(Configuration(*training::parser_named("link2"), words), of_link2);
    for (const System& system : transition_systems()) {
      const auto is_wrong = [&](const Heads& tree) {
        return is_rebuilt(system, tree) !=
               (system.name == "link2" ? of_link2.contains(tree) : is_in_class(system, tree));
      };
      CHECK_MESSAGE(std::ranges::count_if(trees, is_wrong) == 0, system.name, " with ", words, " words");
    }
  }
}

TEST_CASE("each oracle rebuilds larger trees of its class, and any tree once it is lifted") {
  Random random(1);
  for (int trial = 0; trial < 300; ++trial) {
    const Heads tree = random_tree(random, 1 + random.below(trial % 10 == 0 ? 60 : 14));
    for (const System& system : transition_systems()) {
      INFO(system.name, ", trial ", trial);
      const Heads lifted = lift(system, tree);
      REQUIRE(is_rebuilt(system, lifted));
      if (tree.size() <= 15 && is_in_class(system, tree)) REQUIRE(lifted == tree);
      if (system.builds_any_tree) REQUIRE(lifted == tree);
    }
  }
}

TEST_CASE("any choices end in a tree with one root") {
  Random random(2);
  for (const System& system : transition_systems()) {
    for (size_t trial = 0; trial < 200; ++trial) {
      Configuration state(system, trial < 10 ? most_words : 1 + random.below(20));
      // One move is taken whenever it can be, in some trials always.
      const size_t favourite = trial % most_moves;
      const float bias = trial % 2 == 0 ? 1 : random.uniform();
      state.run([&](const Choices& legal) {
        const auto moves = std::span(legal.moves).first(legal.count);
        const auto found = std::ranges::find(moves, favourite);
        return found != moves.end() && random.chance(bias) ? static_cast<size_t>(found - moves.begin())
                                                           : random.below(legal.count);
      });
      REQUIRE_MESSAGE(is_one_tree(heads_of(state)), system.name, ", trial ", trial);
    }
  }
}

TEST_CASE("the lazy oracle swaps less than the eager one") {
  const auto steps = [](const char* name, const Heads& tree) {
    return derive(*training::parser_named(name), tree).value_or(std::vector<Decision>()).size();
  };
  // "A hearing is scheduled on the issue today .", where two words of the phrase need not be moved one by one.
  const Heads tree{0, 2, 3, 0, 3, 2, 7, 5, 4, 3};
  CHECK(steps("stackeager", tree) - steps("stacklazy", tree) == 2 * (6 - 2));
}

TEST_CASE("lowering finds a lifted word's head, and keeps any tree a tree") {
  Random random(3);
  const System& system = *training::parser_named("stackproj");
  size_t restored = 0;
  for (int trial = 0; trial < 500; ++trial) {
    const Heads tree = random_tree(random, 2 + random.below(20));
    const Heads lifted = lift(system, tree);
    const bool is_honest = trial % 2 == 0;
    std::vector<Attachment> words;
    std::vector<uint16_t> lifts;
    for (size_t word = 1; word < tree.size(); ++word) {
      words.push_back({.head = lifted[word], .deprel = static_cast<uint16_t>(is_honest ? word : random.below(3))});
      lifts.push_back(static_cast<uint16_t>(!is_honest                   ? random.below(3)
                                            : lifted[word] == tree[word] ? 0
                                                                         : tree[word]));
    }
    lower(words, lifts.data());
    Heads lowered{0};
    for (const Attachment& word : words) lowered.push_back(word.head);
    REQUIRE(is_one_tree(lowered));
    if (!is_honest || std::ranges::count(lifts, 0) + 1 != std::ssize(lifts)) continue;
    REQUIRE(lowered == tree);
    ++restored;
  }
  CHECK(restored > 20);
}

}  // namespace
}  // namespace oksa::syntax
