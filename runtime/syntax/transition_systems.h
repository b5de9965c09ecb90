// The transition systems, each as a list of its moves. None has a node for the root, which is the word that is left
// without a head. Arcs get their labels afterwards.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

namespace oksa::syntax {

// Where a word is, counted from the top of the stack or the front of the buffer. The third list holds the words that
// Covington's systems have passed over, or the inactive stack of `2planar`.
enum class Place : uint8_t { nowhere, stack0, stack1, stack2, buffer0, buffer1, aside0 };

// What a move does to the lists, after making its arc.
enum class Action : uint8_t {
  stay,
  shift,
  shift_to_both,
  restore_and_shift,
  forget_and_shift,
  forget_and_pop,
  pop,
  pop_second,
  pop_third,
  pop_and_unshift,
  replace_front,
  set_aside,
  swap_on_stack,
  swap_with_buffer,
  switch_stacks
};

// When a move is legal. An arc must also keep the graph a forest.
enum class Guard : uint8_t {
  always,
  has_input,
  not_last,  // The last word stays in the buffer until the tree is whole.
  has_top,
  top_has_head,
  stack_in_order,
  buffer_in_order,
  not_twice
};

// When the oracle takes a move. It takes the first legal one whose cue holds.
enum class Cue : uint8_t {
  true_arc,
  finished_arc,  // The dependent must also have all of its own.
  arc_further_back,
  arc_in_other_plane,
  stack_disorder,
  overdue_stack_disorder,
  buffer_disorder,
  otherwise
};

struct Move {
  Cue cue;
  Action action;
  Guard guard = Guard::always;
  Place head = Place::nowhere;
  Place dependent = Place::nowhere;
};

constexpr size_t most_moves = 5;
constexpr size_t role_count = 4;

struct System {
  std::string_view name;
  std::span<const Move> moves;
  std::array<Place, role_count> roles;  // The words that the scorer sees. The first two are the pair in question.
  bool builds_any_tree = false;         // If not, the trees that it cannot build are lifted.
};

// A model names its system by its index here.
std::span<const System> transition_systems();

}  // namespace oksa::syntax
