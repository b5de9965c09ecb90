#include "compiler/syntax/oracle.h"

#include <algorithm>
#include <utility>

namespace oksa::syntax {
namespace {

// Each word's place in the order that would make the tree projective.
std::vector<size_t> projective_order(const Heads& tree) {
  std::vector<size_t> order(tree.size());
  size_t next = 0;
  const auto visit = [&](this const auto& self, size_t head) -> void {
    for (size_t word = 1; word < tree.size(); ++word) {
      if (word == head) order[word] = next++;
      if (tree[word] == head) self(word);
    }
  };
  visit(0);
  return order;
}

bool arcs_cross(const Heads& tree, size_t word, size_t other) {
  const auto ends = [&](size_t dependent) -> std::pair<size_t, size_t> {
    return std::minmax<size_t>({dependent, tree[dependent]});
  };
  const auto [first, second] = std::minmax({ends(word), ends(other)});
  return first.first != 0 && first.first < second.first && second.first < first.second && first.second < second.second;
}

class Oracle {
 public:
  Oracle(const System& system, const Heads& tree) : system_(system), tree_(tree), planes_(tree.size()) {
    const auto has = [&](Cue cue) { return std::ranges::contains(system.moves, cue, &Move::cue); };
    if (system.builds_any_tree) order_ = projective_order(tree);
    if (has(Cue::overdue_stack_disorder)) find_components();
    if (has(Cue::arc_in_other_plane)) std::ranges::fill(planes_, no_plane);
  }

  // An index into `legal`, which is past the end if no move will do.
  size_t choose(const Configuration& state, const Choices& legal) {
    for_each_arc_back(state, [&](size_t arc) {
      if (planes_[arc] == no_plane) assign_plane(arc, active_plane_);
    });
    for (size_t index = 0; index < legal.count; ++index) {
      const Move& move = system_.moves[legal.moves[index]];
      if (!is_due(state, move)) continue;
      if (move.action == Action::switch_stacks) active_plane_ = 1 - active_plane_;
      return index;
    }
    return legal.count;
  }

 private:
  static constexpr int no_plane = -1;

  // The arcs that are still to be made between the buffer's first word and earlier ones, each by its dependent.
  void for_each_arc_back(const Configuration& state, const auto& visit) const {
    const size_t front = state.at(Place::buffer0);
    for (size_t word = 1; word <= front; ++word) {
      if (state.heads()[word] == 0 && tree_[word] != 0 && std::max<size_t>(word, tree_[word]) == front) visit(word);
    }
  }

  [[nodiscard]] bool has_arc_back(const Configuration& state, int plane) const {
    bool found = false;
    for_each_arc_back(state, [&](size_t arc) { found = found || planes_[arc] == plane; });
    return found;
  }

  void assign_plane(size_t arc, int plane) {
    planes_[arc] = plane;
    for (size_t other = 1; other < tree_.size(); ++other) {
      if (planes_[other] == no_plane && arcs_cross(tree_, arc, other)) assign_plane(other, 1 - plane);
    }
  }

  [[nodiscard]] bool has_all_dependents(const Configuration& state, size_t head) const {
    return std::ranges::count(state.heads(), head) == std::ranges::count(tree_, head);
  }

  [[nodiscard]] bool is_due(const Configuration& state, const Move& move) const {
    const size_t dependent = state.at(move.dependent);
    const auto is_true_arc = [&] { return tree_[dependent] == state.at(move.head); };
    const auto belongs_after = [&](Place first, Place second) {
      return order_[state.at(first)] > order_[state.at(second)];
    };
    switch (move.cue) {
      case Cue::true_arc:
        return is_true_arc() && planes_[dependent] == active_plane_;
      case Cue::finished_arc:
        return is_true_arc() && has_all_dependents(state, dependent);
      case Cue::arc_further_back:
        return has_arc_back(state, active_plane_);
      case Cue::arc_in_other_plane:
        return has_arc_back(state, 1 - active_plane_);
      case Cue::stack_disorder:
        return belongs_after(Place::stack1, Place::stack0);
      case Cue::overdue_stack_disorder:
        return belongs_after(Place::stack1, Place::stack0) &&
               components_[state.at(Place::stack0)] != components_[state.at(Place::buffer0)];
      case Cue::buffer_disorder:
        return belongs_after(Place::stack0, Place::buffer0);
      case Cue::otherwise:
        break;
    }
    return true;
  }

  // The maximal projective components are what the system builds if it never swaps. Each is named by its top.
  void find_components() {
    Configuration state(system_, tree_.size() - 1);
    for (bool has_moved = true; has_moved;) {
      const Choices legal = state.choices();
      const auto moves = std::span(legal.moves).first(legal.count);
      const auto due = std::ranges::find_if(moves, [&](size_t move) {
        return system_.moves[move].action != Action::swap_on_stack && is_due(state, system_.moves[move]);
      });
      has_moved = due != moves.end();
      if (has_moved) state.apply(*due);
    }
    for (size_t word = 0; word < tree_.size(); ++word) components_.push_back(state.top_of(static_cast<uint16_t>(word)));
  }

  const System& system_;
  const Heads& tree_;
  std::vector<size_t> order_;
  std::vector<uint16_t> components_;
  std::vector<int> planes_;
  int active_plane_ = 0;
};

}  // namespace

std::optional<std::vector<Decision>> derive(const System& system, const Heads& tree) {
  Oracle oracle(system, tree);
  Configuration state(system, tree.size() - 1);
  std::vector<Decision> decisions;
  bool is_lost = false;
  const bool is_whole = state.run([&](const Choices& legal) {
    const size_t chosen = oracle.choose(state, legal);
    is_lost = is_lost || chosen == legal.count;
    decisions.push_back({state.sight(), legal, chosen});
    return std::min(chosen, legal.count - 1);
  });
  return is_whole && !is_lost ? std::optional(std::move(decisions)) : std::nullopt;
}

}  // namespace oksa::syntax
