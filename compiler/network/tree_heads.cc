// Arcs and their labels.
#include <algorithm>
#include <memory>
#include <ranges>
#include <utility>

#include "compiler/network/heads.h"
#include "runtime/syntax/graph_parser.h"

namespace oksa::network {
namespace {

using syntax::arc_reach;
using syntax::distance_class;
using syntax::label_reach;

constexpr float arc_dropout = 0.2F;
constexpr float own_head_score = -1e4F;

// Every slot as a dependent and as a head.
struct Ends {
  explicit Ends(const Encoded& batch)
      : both(batch.workspace.apply(batch.workspace.parameters.ends, batch.states(batch.outputs))),
        mask(batch.workspace.rectify(both, arc_dropout)),
        heads(batch.workspace.apply(batch.workspace.parameters.bilinear, as_head(both))) {}

  static View as_dependent(View ends) { return ends.column_range(0, ends.columns / 2); }
  static View as_head(View ends) { return ends.column_range(ends.columns / 2, ends.columns / 2); }

  View both;
  Mask mask;
  View heads;
};

// A sentence's slots, as rows of a table.
std::vector<uint16_t> slots_of(const Packing& packing, size_t sentence) {
  std::vector<uint16_t> slots(packing.sentences()[sentence].words.size() + 1);
  for (size_t position = 0; position < slots.size(); ++position)
    slots[position] = static_cast<uint16_t>(packing.slot(sentence, position));
  return slots;
}

void score_heads(const Workspace& workspace, const Ends& ends, std::span<const uint16_t> slots, size_t dependent,
                 std::vector<float>& scores) {
  scores.resize(slots.size());
  workspace.math.dot_rows(ends.heads, slots.data(), slots.size(), Ends::as_dependent(ends.both)[slots[dependent]],
                          scores.data());
  const float* const biases = workspace.value(workspace.parameters.arc_distances).data;
  for (size_t head = 0; head < slots.size(); ++head) scores[head] += biases[distance_class(dependent, head, arc_reach)];
  scores[dependent] = own_head_score;
}

struct Link {
  size_t dependent_slot;
  size_t head_slot;
  size_t distance;
  uint16_t deprel;  // Among those that are not the root's.
};

struct Labels {
  Labels(const Encoded& batch, std::span<const Link> links) {
    Workspace& workspace = batch.workspace;
    const View states = batch.states(batch.outputs);
    pairs = workspace.zeros(links.size(), 2 * states.columns);
    for (size_t row = 0; row < links.size(); ++row) {
      std::copy_n(states[links[row].dependent_slot], states.columns, pairs[row]);
      std::copy_n(states[links[row].head_slot], states.columns, pairs[row] + states.columns);
    }
    hidden = workspace.apply(workspace.parameters.label_hidden, pairs);
    for (size_t row = 0; row < links.size(); ++row) {
      add(workspace.value(workspace.parameters.label_distances).row_range(links[row].distance, 1),
          hidden.row_range(row, 1));
    }
    mask = workspace.rectify(hidden, arc_dropout);
    scores = workspace.apply(workspace.parameters.labels, hidden);
  }

  View pairs, hidden, scores;
  Mask mask;
};

Link link_of(std::span<const uint16_t> slots, size_t dependent, const Word& word) {
  const bool is_labelled = word.deprel != unknown && word.deprel != 0;
  return {.dependent_slot = slots[dependent],
          .head_slot = slots[word.head],
          .distance = distance_class(dependent, word.head, label_reach),
          .deprel = is_labelled ? static_cast<uint16_t>(word.deprel - 1) : unknown};
}

void learn_labels(const Encoded& batch, std::span<const Link> links) {
  Workspace& workspace = batch.workspace;
  const Parameters& parameters = workspace.parameters;
  const Labels labels(batch, links);
  for (size_t row = 0; row < links.size(); ++row) {
    labels.scores[row][0] = 0;
    workspace.learn_choice(labels.scores[row] + 1, labels.scores.columns - 1, links[row].deprel);
  }
  const View hidden_gradient = workspace.zeros_like(labels.hidden);
  const View pair_gradient = workspace.zeros_like(labels.pairs);
  workspace.apply_back(parameters.labels, labels.hidden, labels.scores, hidden_gradient);
  multiply(labels.mask, hidden_gradient);
  workspace.apply_back(parameters.label_hidden, labels.pairs, hidden_gradient, pair_gradient);
  const View states = batch.states(batch.gradient);
  for (size_t row = 0; row < links.size(); ++row) {
    const View pair = pair_gradient.row_range(row, 1);
    add(hidden_gradient.row_range(row, 1),
        workspace.gradient(parameters.label_distances).row_range(links[row].distance, 1));
    add(pair.column_range(0, states.columns), states.row_range(links[row].dependent_slot, 1));
    add(pair.column_range(states.columns, states.columns), states.row_range(links[row].head_slot, 1));
  }
}

std::vector<uint16_t> best_tree(const Workspace& workspace, const Ends& ends, std::span<const uint16_t> slots) {
  const size_t words = slots.size() - 1;
  std::vector<syntax::Arc> arcs;
  std::vector<float> scores;
  for (size_t dependent = 1; dependent <= words; ++dependent) {
    score_heads(workspace, ends, slots, dependent, scores);
    for (size_t head = 0; head <= words; ++head) {
      const float steps = (scores[head] - scores[0]) * syntax::steps_a_nat;
      arcs.push_back(head == dependent ? syntax::forbidden : syntax::make_arc(steps, dependent));
    }
  }
  Arena counter;
  const syntax::TreeDecoder counted(words, counter);
  std::vector<std::byte> memory(counter.used());
  Arena arena(memory.data());
  std::vector<uint16_t> heads(slots.size());
  syntax::TreeDecoder(words, arena).decode(arcs.data(), words, heads.data());
  return heads;
}

}  // namespace

void learn_trees(const Encoded& batch) {
  Workspace& workspace = batch.workspace;
  const Parameters& parameters = workspace.parameters;
  const Ends ends(batch);
  const View end_gradient = workspace.zeros_like(ends.both);
  const View head_gradient = workspace.zeros_like(ends.heads);
  float* const bias_gradient = workspace.gradient(parameters.arc_distances).data;
  std::vector<Link> links;
  std::vector<float> scores;
  for (const auto [sentence, shown] : std::views::enumerate(batch.packing.sentences())) {
    const std::vector<uint16_t> slots = slots_of(batch.packing, static_cast<size_t>(sentence));
    for (size_t dependent = 1; dependent < slots.size(); ++dependent) {
      const Word& word = shown.words[dependent - 1];
      if (word.head == unknown) continue;
      score_heads(workspace, ends, slots, dependent, scores);
      workspace.learn_choice(scores.data(), scores.size(), word.head);
      const size_t slot = slots[dependent];
      workspace.math.sum_rows(ends.heads, slots.data(), slots.size(), scores.data(),
                              Ends::as_dependent(end_gradient)[slot]);
      workspace.math.add_to_rows(head_gradient, slots.data(), slots.size(), scores.data(),
                                 Ends::as_dependent(ends.both)[slot]);
      for (size_t head = 0; head < slots.size(); ++head)
        bias_gradient[distance_class(dependent, head, arc_reach)] += scores[head];
      if (word.head != 0) links.push_back(link_of(slots, dependent, word));
    }
  }
  workspace.apply_back(parameters.bilinear, Ends::as_head(ends.both), head_gradient, Ends::as_head(end_gradient));
  multiply(ends.mask, end_gradient);
  workspace.apply_back(parameters.ends, batch.states(batch.outputs), end_gradient, batch.states(batch.gradient));
  learn_labels(batch, links);
}

void observe_trees(const Encoded& batch, Observations& seen) {
  const Ends ends(batch);
  seen.keep(ends.both, seen.ends);
  seen.keep(ends.heads, seen.bilinear);
  std::vector<Link> links;  // Of the words whose head is right, but for roots.
  for (const auto [sentence, shown] : std::views::enumerate(batch.packing.sentences())) {
    const std::vector<uint16_t> slots = slots_of(batch.packing, static_cast<size_t>(sentence));
    const std::vector<uint16_t> heads = best_tree(batch.workspace, ends, slots);
    for (size_t dependent = 1; dependent < slots.size(); ++dependent) {
      const Word& word = shown.words[dependent - 1];
      if (word.head == unknown) continue;
      const bool is_right = heads[dependent] == word.head;
      seen.heads.count(is_right);
      if (is_right && word.head != 0)
        links.push_back(link_of(slots, dependent, word));
      else
        seen.labelled_heads.count(is_right);
    }
  }
  const Labels labels(batch, links);
  seen.keep(labels.hidden, seen.label_hidden);
  for (size_t row = 0; row < links.size(); ++row) {
    seen.labelled_heads.count(best_of(labels.scores[row] + 1, labels.scores.columns - 1) == links[row].deprel);
  }
}

}  // namespace oksa::network
