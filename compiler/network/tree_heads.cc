// The arcs of the graph parser.
#include <algorithm>
#include <memory>
#include <ranges>
#include <utility>

#include "compiler/network/label_head.h"
#include "runtime/syntax/graph_parser.h"

namespace oksa::network {
namespace {

using syntax::arc_reach;
using syntax::distance_class;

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

void score_heads(const Workspace& workspace, const Ends& ends, std::span<const uint16_t> slots, size_t dependent,
                 std::vector<float>& scores) {
  scores.resize(slots.size());
  workspace.math.dot_rows(ends.heads, slots.data(), slots.size(), Ends::as_dependent(ends.both)[slots[dependent]],
                          scores.data());
  const float* const biases = workspace.value(workspace.parameters.arc_distances).data;
  for (size_t head = 0; head < slots.size(); ++head) scores[head] += biases[distance_class(dependent, head, arc_reach)];
  scores[dependent] = own_head_score;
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
      if (word.head != 0) links.push_back(link_of(slots, dependent, word.head, word.deprel));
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
        links.push_back(link_of(slots, dependent, word.head, word.deprel));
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
