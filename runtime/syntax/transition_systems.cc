#include "runtime/syntax/transition_systems.h"

namespace oksa::syntax {
namespace systems {
namespace {

using enum Place;
using enum Action;
using enum Guard;
using enum Cue;

constexpr std::array on_stack{stack1, stack0, stack2, buffer0};
constexpr std::array across{stack0, buffer0, stack1, buffer1};
constexpr std::array with_aside{stack0, buffer0, stack1, aside0};

// These four are from Nivre, "Algorithms for Deterministic Incremental Dependency Parsing".
constexpr std::array nivre_eager{Move{true_arc, pop, always, buffer0, stack0},
                                 Move{true_arc, shift, not_last, stack0, buffer0},
                                 Move{arc_further_back, pop, top_has_head}, Move{otherwise, shift, not_last}};
constexpr std::array nivre_standard{Move{finished_arc, pop, always, buffer0, stack0},
                                    Move{finished_arc, replace_front, always, stack0, buffer0},
                                    Move{otherwise, shift, not_last}};
constexpr std::array covington_projective{Move{true_arc, forget_and_pop, always, buffer0, stack0},
                                          Move{true_arc, forget_and_shift, not_last, stack0, buffer0},
                                          Move{arc_further_back, set_aside, top_has_head},
                                          Move{otherwise, restore_and_shift, not_last}};
constexpr std::array covington{
    Move{true_arc, set_aside, always, buffer0, stack0}, Move{true_arc, set_aside, always, stack0, buffer0},
    Move{arc_further_back, set_aside, has_top}, Move{otherwise, restore_and_shift, not_last}};

// Nivre, Kuhlmann and Hall, "An Improved Oracle for Dependency Parsing with Online Reordering".
constexpr Move stack_left{finished_arc, pop_second, always, stack0, stack1};
constexpr Move stack_right{finished_arc, pop, always, stack1, stack0};
constexpr Move stack_shift{otherwise, shift, has_input};
constexpr std::array stack_projective{stack_left, stack_right, stack_shift};
constexpr std::array stack_eager{stack_left, stack_right, Move{stack_disorder, swap_on_stack, stack_in_order},
                                 stack_shift};
constexpr std::array stack_lazy{stack_left, stack_right, Move{overdue_stack_disorder, swap_on_stack, stack_in_order},
                                stack_shift};

// Gómez-Rodríguez and Nivre, "A Transition-Based Parser for 2-Planar Dependency Structures".
constexpr Move planar_left{true_arc, stay, always, buffer0, stack0};
constexpr Move planar_right{true_arc, stay, always, stack0, buffer0};
constexpr Move planar_reduce{arc_further_back, pop, has_top};
constexpr std::array planar{planar_left, planar_right, planar_reduce, Move{otherwise, shift, not_last}};
constexpr std::array two_planar{planar_left, planar_right, planar_reduce,
                                Move{arc_in_other_plane, switch_stacks, not_twice},
                                Move{otherwise, shift_to_both, not_last}};

// Straka and others, "Parsing Universal Dependency Treebanks using Neural Networks and Search-Based Oracle".
constexpr std::array link2{stack_left, stack_right, Move{finished_arc, pop_third, always, stack0, stack2},
                           Move{finished_arc, pop_and_unshift, always, stack2, stack0}, stack_shift};

// De Lhoneux, Stymne and Nivre, "Arc-Hybrid Non-Projective Dependency Parsing with a Static-Dynamic Oracle".
constexpr std::array arc_hybrid{Move{finished_arc, pop, always, buffer0, stack0}, stack_right,
                                Move{buffer_disorder, swap_with_buffer, buffer_in_order}, stack_shift};

constexpr std::array all{
    System{"nivreeager", nivre_eager, across},           System{"nivrestandard", nivre_standard, across},
    System{"covproj", covington_projective, with_aside}, System{"covnonproj", covington, with_aside, true},
    System{"stackproj", stack_projective, on_stack},     System{"stackeager", stack_eager, on_stack, true},
    System{"stacklazy", stack_lazy, on_stack, true},     System{"planar", planar, across},
    System{"2planar", two_planar, with_aside},           System{"link2", link2, on_stack},
    System{"archybrid", arc_hybrid, across, true}};

}  // namespace
}  // namespace systems

std::span<const System> transition_systems() { return systems::all; }

}  // namespace oksa::syntax
