#include "compiler/network/label_head.h"

#include <algorithm>

#include "runtime/syntax/labeller.h"

namespace oksa::network {

std::vector<uint16_t> slots_of(const Packing& packing, size_t sentence) {
  std::vector<uint16_t> slots(packing.sentences()[sentence].words.size() + 1);
  for (size_t position = 0; position < slots.size(); ++position)
    slots[position] = static_cast<uint16_t>(packing.slot(sentence, position));
  return slots;
}

Labels::Labels(const Encoded& batch, std::span<const Link> links) {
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

Link link_of(std::span<const uint16_t> slots, size_t dependent, size_t head, uint16_t deprel) {
  const bool is_labelled = deprel != unknown && deprel != 0;
  return {.dependent_slot = slots[dependent],
          .head_slot = slots[head],
          .distance = syntax::distance_class(dependent, head, syntax::label_reach),
          .deprel = is_labelled ? static_cast<uint16_t>(deprel - 1) : unknown};
}

void learn_labels(const Encoded& batch, std::span<const Link> links) {
  Workspace& workspace = batch.workspace;
  const Parameters& parameters = workspace.parameters;
  const size_t deprels = parameters.shape.deprels;
  const Labels labels(batch, links);
  for (size_t row = 0; row < links.size(); ++row) {
    labels.scores[row][0] = 0;
    workspace.learn_choice(labels.scores[row] + 1, deprels - 1, links[row].deprel);
    if (labels.scores.columns > deprels) workspace.learn_choice(labels.scores[row] + deprels, deprels, links[row].lift);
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

}  // namespace oksa::network
