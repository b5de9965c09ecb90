// A sentence part of the way through a transition system, and the loop that takes it to a tree. Parsing, training and
// the oracle differ only in how they choose a move.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "runtime/syntax/transition_systems.h"
#include "runtime/syntax/tree_decoder.h"

namespace oksa::syntax {

constexpr size_t trait_count = 32;

// What the scorer sees.
struct Sight {
  std::array<uint16_t, role_count> words;  // 0 for a place that is empty.
  uint32_t traits;                         // A bit for each fact about them, such as having a head.
};

// The legal moves, by their index in the system.
struct Choices {
  std::array<uint8_t, most_moves> moves{};
  size_t count = 0;

  // Moves the scores of the legal moves to the front.
  void gather(float* scores) const {
    for (size_t index = 0; index < count; ++index) scores[index] = scores[moves[index]];
  }
};

class Configuration {
 public:
  // Words are numbered from 1, and there are from 1 to `most_words`.
  Configuration(const System& system, size_t words);

  // `choose(choices)` returns an index into them. Whatever it chooses, the heads end as a tree with one root.
  // Returns whether the moves alone made it one.
  bool run(const auto& choose) {
    for (Choices legal = choices(); legal.count > 0; legal = choices()) apply(legal.moves[choose(legal)]);
    return join_fragments();
  }

  [[nodiscard]] Choices choices() const;
  void apply(size_t move);

  [[nodiscard]] uint16_t at(Place place) const;
  // The word's highest ancestor so far.
  [[nodiscard]] uint16_t top_of(uint16_t word) const;
  [[nodiscard]] Sight sight() const;
  // By word. It is 0 for a word that has none.
  [[nodiscard]] std::span<const uint16_t> heads() const { return {heads_.data(), words_ + 1}; }

 private:
  struct List {
    std::array<uint16_t, most_words> words;
    size_t size = 0;

    [[nodiscard]] uint16_t at(size_t depth) const { return depth < size ? words[size - 1 - depth] : 0; }
    void push(uint16_t word) { words[size++] = word; }
    uint16_t take(size_t depth = 0);
  };

  [[nodiscard]] bool passes_guard(size_t move) const;
  [[nodiscard]] bool can_link(uint16_t head, uint16_t dependent) const;
  void act(Action action);
  bool join_fragments();

  const System* system_;
  size_t words_;
  size_t arcs_ = 0;
  size_t last_move_ = most_moves;
  size_t active_ = 0;
  std::array<List, 2> stacks_;  // The stack, and the words that are aside.
  List buffer_;
  std::array<uint16_t, most_words + 1> heads_{};
  std::array<uint8_t, most_words + 1> sides_{};  // A bit for having a dependent on the left, and one for the right.
};

}  // namespace oksa::syntax
