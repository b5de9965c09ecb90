#include "runtime/syntax/configuration.h"

#include <algorithm>

#include "runtime/syntax/labeller.h"

namespace oksa::syntax {

uint16_t Configuration::List::take(size_t depth) {
  const uint16_t word = at(depth);
  --size;
  for (size_t index = size - depth; index < size; ++index) words[index] = words[index + 1];
  return word;
}

Configuration::Configuration(const System& system, size_t words) : system_(&system), words_(words) {
  for (size_t word = words; word > 0; --word) buffer_.push(static_cast<uint16_t>(word));
}

uint16_t Configuration::at(Place place) const {
  const auto below = [&](Place first) { return static_cast<size_t>(place) - static_cast<size_t>(first); };
  if (place == Place::nowhere) return 0;
  if (place == Place::aside0) return stacks_[1 - active_].at(0);
  return place < Place::buffer0 ? stacks_[active_].at(below(Place::stack0)) : buffer_.at(below(Place::buffer0));
}

uint16_t Configuration::top_of(uint16_t word) const {
  while (heads_[word] != 0) word = heads_[word];
  return word;
}

bool Configuration::can_link(uint16_t head, uint16_t dependent) const {
  return head != 0 && dependent != 0 && heads_[dependent] == 0 && top_of(head) != dependent;
}

bool Configuration::passes_guard(size_t move) const {
  const uint16_t top = at(Place::stack0);
  switch (system_->moves[move].guard) {
    case Guard::always:
      break;
    case Guard::has_input:
      return buffer_.size > 0;
    case Guard::not_last:
      return buffer_.size > 1 || (system_->moves[move].head != Place::nowhere && arcs_ + 2 == words_);
    case Guard::has_top:
      return top != 0;
    case Guard::top_has_head:
      return heads_[top] != 0;
    case Guard::stack_in_order:
      return at(Place::stack1) != 0 && at(Place::stack1) < top;
    case Guard::buffer_in_order:
      return top != 0 && top < at(Place::buffer0);
    case Guard::not_twice:
      return move != last_move_;
  }
  return true;
}

Choices Configuration::choices() const {
  Choices legal;
  for (size_t index = 0; index < system_->moves.size() && arcs_ + 1 < words_; ++index) {
    const Move& move = system_->moves[index];
    if (passes_guard(index) && (move.head == Place::nowhere || can_link(at(move.head), at(move.dependent))))
      legal.moves[legal.count++] = static_cast<uint8_t>(index);
  }
  return legal;
}

void Configuration::apply(size_t move) {
  const uint16_t head = at(system_->moves[move].head);
  const uint16_t dependent = at(system_->moves[move].dependent);
  if (head != 0) {
    heads_[dependent] = head;
    sides_[head] |= dependent < head ? 1 : 2;
    ++arcs_;
  }
  act(system_->moves[move].action);
  last_move_ = move;
}

void Configuration::act(Action action) {
  List& stack = stacks_[active_];
  List& aside = stacks_[1 - active_];
  switch (action) {
    case Action::stay:
      return;
    case Action::shift:
      return stack.push(buffer_.take());
    case Action::shift_to_both:
      aside.push(buffer_.at(0));
      return stack.push(buffer_.take());
    case Action::restore_and_shift:
      while (aside.size > 0) stack.push(aside.take());
      [[fallthrough]];
    case Action::forget_and_shift:
      aside.size = 0;
      return stack.push(buffer_.take());
    case Action::forget_and_pop:
      aside.size = 0;
      [[fallthrough]];
    case Action::pop:
      return void(stack.take());
    case Action::pop_second:
      return void(stack.take(1));
    case Action::pop_third:
      return void(stack.take(2));
    case Action::pop_and_unshift:
      stack.take();
      return buffer_.push(stack.take());
    case Action::replace_front:
      buffer_.take();
      return buffer_.push(stack.take());
    case Action::set_aside:
      return aside.push(stack.take());
    case Action::swap_on_stack:
      return buffer_.push(stack.take(1));
    case Action::swap_with_buffer:
      buffer_.push(stack.take());
      return buffer_.push(buffer_.take(1));
    case Action::switch_stacks:
      active_ = 1 - active_;
  }
}

Sight Configuration::sight() const {
  Sight seen{};
  const auto add = [&](size_t bits, size_t value) {
    seen.traits = static_cast<uint32_t>((seen.traits << bits) | value);
  };
  for (size_t role = 0; role < role_count; ++role) {
    const uint16_t word = seen.words[role] = at(system_->roles[role]);
    add(1, heads_[word] != 0 ? 1 : 0);
    if (role < 2) add(2, sides_[word]);
  }
  const uint16_t left = seen.words[0];
  const uint16_t right = seen.words[1];
  const bool is_pair = left != 0 && right != 0;
  add(1, is_pair && top_of(left) == top_of(right) ? 1 : 0);
  add(distance_classes(label_reach), is_pair ? 1U << distance_class(left, right, label_reach) : 0);
  add(most_moves + 1, 1U << last_move_);
  static_assert(role_count + 4 + 1 + distance_classes(label_reach) + most_moves + 1 <= trait_count);
  return seen;
}

// The largest fragment's top is the root, and the other fragments hang from it.
bool Configuration::join_fragments() {
  if (arcs_ + 1 == words_) return true;
  uint16_t* const sizes = buffer_.words.data();
  std::fill_n(sizes, words_, 0);
  for (size_t word = 1; word <= words_; ++word) ++sizes[top_of(static_cast<uint16_t>(word)) - 1];
  const auto root = static_cast<uint16_t>(std::max_element(sizes, sizes + words_) - sizes + 1);
  for (size_t word = 1; word <= words_; ++word) {
    if (heads_[word] == 0 && word != root) heads_[word] = root;
  }
  return false;
}

}  // namespace oksa::syntax
