// The moves of a transition system.
#include <algorithm>
#include <ranges>

#include "compiler/network/label_head.h"
#include "compiler/syntax/oracle.h"
#include "runtime/syntax/labeller.h"
#include "runtime/syntax/lowering.h"

namespace oksa::network {
namespace {

using syntax::role_count;
using syntax::Sight;

struct Roles {
  explicit Roles(const Encoded& batch)
      : vectors(batch.workspace.apply(batch.workspace.parameters.roles, batch.states(batch.outputs))),
        mask(batch.workspace.rectify(vectors, arc_dropout)) {}

  View vectors;
  Mask mask;
};

Sight in_slots(Sight sight, std::span<const uint16_t> slots) {
  for (uint16_t& word : sight.words) word = slots[word];
  return sight;
}

// The sights name slots.
struct MoveScores {
  MoveScores(Workspace& workspace, View vectors, std::span<const Sight> sights)
      : inputs(workspace.zeros(sights.size(), workspace.parameters.move_hidden.weights.columns)) {
    for (size_t row = 0; row < sights.size(); ++row) {
      float* input = inputs[row];
      for (const uint16_t slot : sights[row].words) input = std::copy_n(vectors[slot], vectors.columns, input);
      for (size_t trait = 0; trait < syntax::trait_count; ++trait)
        input[trait] = static_cast<float>(sights[row].traits >> trait & 1U);
    }
    hidden = workspace.apply(workspace.parameters.move_hidden, inputs);
    mask = workspace.rectify(hidden, arc_dropout);
    scores = workspace.apply(workspace.parameters.moves, hidden);
  }

  View inputs, hidden, scores;
  Mask mask;
};

void learn_decision(Workspace& workspace, const syntax::Decision& decision, std::span<float> scores) {
  std::array<float, syntax::most_moves> legal{};
  std::ranges::copy(scores, legal.begin());
  decision.legal.gather(legal.data());
  workspace.learn_choice(legal.data(), decision.legal.count, decision.chosen);
  std::ranges::fill(scores, 0.0F);
  for (size_t index = 0; index < decision.legal.count; ++index) scores[decision.legal.moves[index]] = legal[index];
}

void learn_decisions(const Encoded& batch, std::span<const syntax::Decision> decisions) {
  Workspace& workspace = batch.workspace;
  const Parameters& parameters = workspace.parameters;
  const Roles roles(batch);
  const auto sights = decisions | std::views::transform(&syntax::Decision::sight) | std::ranges::to<std::vector>();
  const MoveScores moves(workspace, roles.vectors, sights);
  for (size_t row = 0; row < decisions.size(); ++row)
    learn_decision(workspace, decisions[row], {moves.scores[row], moves.scores.columns});
  const View hidden_gradient = workspace.zeros_like(moves.hidden);
  const View input_gradient = workspace.zeros_like(moves.inputs);
  const View role_gradient = workspace.zeros_like(roles.vectors);
  workspace.apply_back(parameters.moves, moves.hidden, moves.scores, hidden_gradient);
  multiply(moves.mask, hidden_gradient);
  workspace.apply_back(parameters.move_hidden, moves.inputs, hidden_gradient, input_gradient);
  for (size_t row = 0; row < sights.size(); ++row) {
    for (size_t role = 0; role < role_count; ++role) {
      add(input_gradient.row_range(row, 1).column_range(role * role_gradient.columns, role_gradient.columns),
          role_gradient.row_range(sights[row].words[role], 1));
    }
  }
  multiply(roles.mask, role_gradient);
  workspace.apply_back(parameters.roles, batch.states(batch.outputs), role_gradient, batch.states(batch.gradient));
}

// A lifted word is labelled twice: where the system leaves it, and again once it is lowered.
void add_links(std::span<const Word> words, std::span<const uint16_t> slots, std::vector<Link>& links) {
  for (size_t dependent = 1; dependent < slots.size(); ++dependent) {
    const Word& word = words[dependent - 1];
    if (word.head == unknown || word.head == 0) continue;
    links.push_back(link_of(slots, dependent, word.head, word.deprel));
    if (word.lifted_head == word.head) {
      links.back().lift = 0;
    } else if (word.lifted_head != unknown) {
      links.push_back(link_of(slots, dependent, word.lifted_head, word.deprel));
      links.back().lift = words[word.head - 1].deprel;
    }
  }
}

// Returns the lifts.
std::vector<uint16_t> label_tree(const Encoded& batch, std::span<const uint16_t> slots,
                                 std::span<syntax::Attachment> tree, Observations& seen) {
  std::vector<Link> links;
  for (size_t word = 1; word <= tree.size(); ++word)
    links.push_back(link_of(slots, word, tree[word - 1].head, unknown));
  const Labels labels(batch, links);
  seen.keep(labels.hidden, seen.label_hidden);
  const size_t deprels = batch.workspace.parameters.shape.deprels;
  std::vector<uint16_t> lifts;
  for (size_t row = 0; row < tree.size(); ++row) {
    const float* const scores = labels.scores[row];
    tree[row].deprel = static_cast<uint16_t>(tree[row].head == 0 ? 0 : 1 + best_of(scores + 1, deprels - 1));
    if (labels.scores.columns > deprels) lifts.push_back(static_cast<uint16_t>(best_of(scores + deprels, deprels)));
  }
  return lifts;
}

std::vector<syntax::Attachment> parse_by_moves(const Encoded& batch, View vectors, std::span<const uint16_t> slots,
                                               Observations& seen) {
  syntax::Configuration state(*batch.workspace.parameters.shape.system, slots.size() - 1);
  state.run([&](const syntax::Choices& legal) {
    const MoveScores moves(batch.workspace, vectors, std::array{in_slots(state.sight(), slots)});
    seen.keep(moves.hidden, seen.move_hidden);
    legal.gather(moves.scores.data);
    return best_of(moves.scores.data, legal.count);
  });
  std::vector<syntax::Attachment> tree;
  for (const uint16_t head : state.heads().subspan(1)) tree.push_back({.head = head});
  if (const std::vector<uint16_t> lifts = label_tree(batch, slots, tree, seen); !lifts.empty()) {
    syntax::lower(tree, lifts.data());
    label_tree(batch, slots, tree, seen);
  }
  return tree;
}

}  // namespace

void learn_moves(const Encoded& batch) {
  std::vector<syntax::Decision> decisions;
  std::vector<Link> links;
  for (const auto [sentence, shown] : std::views::enumerate(batch.packing.sentences())) {
    const std::vector<uint16_t> slots = slots_of(batch.packing, static_cast<size_t>(sentence));
    add_links(shown.words, slots, links);
    if (shown.words.front().lifted_head == unknown) continue;
    syntax::Heads tree{0};
    tree.append_range(shown.words | std::views::transform(&Word::lifted_head));
    const auto derived = syntax::derive(*batch.workspace.parameters.shape.system, tree);
    if (!derived) continue;
    for (const auto& [sight, legal, chosen] : *derived) {
      if (legal.count > 1) decisions.push_back({in_slots(sight, slots), legal, chosen});
    }
  }
  learn_decisions(batch, decisions);
  learn_labels(batch, links);
}

void observe_moves(const Encoded& batch, Observations& seen) {
  const Roles roles(batch);
  seen.keep(roles.vectors, seen.roles);
  for (const auto [sentence, shown] : std::views::enumerate(batch.packing.sentences())) {
    const auto tree =
        parse_by_moves(batch, roles.vectors, slots_of(batch.packing, static_cast<size_t>(sentence)), seen);
    for (const auto& [word, found] : std::views::zip(shown.words, tree)) {
      if (word.head == unknown) continue;
      seen.heads.count(found.head == word.head);
      seen.labelled_heads.count(found.head == word.head && (word.head == 0 || found.deprel == word.deprel));
    }
  }
}

}  // namespace oksa::network
