// Tags and lemmas, and the guesses at hidden words that pretraining makes.
#include <algorithm>
#include <ranges>
#include <utility>

#include "compiler/network/heads.h"
#include "runtime/lemmas/lemmatizer.h"

namespace oksa::network {
namespace {

constexpr float hidden_dropout = 0.2F;

void learn_tags(Workspace& workspace, const Word& word, float* scores) {
  const Inventory& inventory = workspace.inventory;
  workspace.math.exponentiate(scores, workspace.parameters.shape.tag_outputs, 0);
  workspace.learn_odds(scores + inventory.upos.first, inventory.upos.count, word.upos);
  workspace.learn_odds(scores + inventory.xpos.first, inventory.xpos.count, word.xpos);
  const bool is_known = word.bundle != unknown;
  auto parts = is_known ? std::span(inventory.bundles[word.bundle]).subspan(1) : std::span<const uint16_t>();
  for (const Choice& attribute : inventory.attributes) {
    const bool is_present = !parts.empty() && parts.front() < attribute.first + attribute.count;
    workspace.learn_odds(scores + attribute.first, attribute.count,
                         is_present ? parts.front() - attribute.first : unknown, is_known);
    if (is_present) parts = parts.subspan(1);
  }
}

// Only the scripts that fit a word compete, so only their rows are read.
struct LemmaScores {
  std::vector<uint16_t> rows;
  std::vector<float> scores;

  void compute(const Workspace& workspace, const Word& word, const float* hidden) {
    const Dense& layer = workspace.parameters.lemmas;
    rows.assign_range(std::views::iota(uint16_t{0}, uint16_t{lemmas::first_script_output}));
    rows.append_range(workspace.inventory.forms[word.form].scripts);
    scores.resize(rows.size());
    workspace.math.dot_rows(workspace.value(layer.weights), rows.data(), rows.size(), hidden, scores.data());
    for (size_t index = 0; index < rows.size(); ++index)
      scores[index] += workspace.value(layer.biases).data[rows[index]];
  }

  [[nodiscard]] float* scripts() { return scores.data() + lemmas::first_script_output; }
  [[nodiscard]] size_t script_count() const { return scores.size() - lemmas::first_script_output; }

  void learn(Workspace& workspace, const Word& word, Lettering lettering, const float* hidden, float* hidden_gradient) {
    const Dense& layer = workspace.parameters.lemmas;
    compute(workspace, word, hidden);
    workspace.math.exponentiate(scores.data(), lemmas::first_script_output, 0);
    workspace.learn_any_odds(scores.data(), lemmas::casing_count, word.casings[std::to_underlying(lettering)]);
    workspace.learn_odds(scores.data() + lemmas::marks_output, 1, word.has_marks ? 0 : unknown, true);
    workspace.learn_choice(scripts(), script_count(), word.script);
    workspace.math.sum_rows(workspace.value(layer.weights), rows.data(), rows.size(), scores.data(), hidden_gradient);
    workspace.math.add_to_rows(workspace.gradient(layer.weights), rows.data(), rows.size(), scores.data(), hidden);
    for (size_t index = 0; index < rows.size(); ++index)
      workspace.gradient(layer.biases).data[rows[index]] += scores[index];
  }
};

View without_roots(const Encoded& batch, View slots) {
  const size_t roots = batch.packing.sentences().size();
  return slots.row_range(roots, slots.rows - roots);
}

}  // namespace

void learn_words(const Encoded& batch) {
  Workspace& workspace = batch.workspace;
  const Parameters& parameters = workspace.parameters;
  const View inputs = without_roots(batch, batch.outputs);
  const View hidden = workspace.apply(parameters.word_hidden, inputs);
  const Mask mask = workspace.rectify(hidden, hidden_dropout);
  const View hidden_gradient = workspace.zeros_like(hidden);
  const View scores = workspace.apply(parameters.tags, hidden);
  LemmaScores lemma;
  size_t row = 0;
  batch.packing.for_each_word([&](size_t sentence, size_t, const Word& word) {
    if (scores.columns > 0) learn_tags(workspace, word, scores[row]);
    if (word.script != unknown) {
      lemma.learn(workspace, word, batch.packing.sentences()[sentence].lettering, hidden[row], hidden_gradient[row]);
    }
    ++row;
  });
  workspace.apply_back(parameters.tags, hidden, scores, hidden_gradient);
  multiply(mask, hidden_gradient);
  workspace.apply_back(parameters.word_hidden, inputs, hidden_gradient, without_roots(batch, batch.gradient));
}

void observe_words(const Encoded& batch, Observations& seen) {
  Workspace& workspace = batch.workspace;
  const View hidden = workspace.apply(workspace.parameters.word_hidden, without_roots(batch, batch.outputs));
  workspace.rectify(hidden, 0);
  seen.keep(hidden, seen.word_hidden);
  const View scores = workspace.apply(workspace.parameters.tags, hidden);
  LemmaScores lemma;
  size_t row = 0;
  batch.packing.for_each_word([&](size_t, size_t, const Word& word) {
    if (word.upos != unknown) seen.upos.count(best_of(scores[row], workspace.inventory.upos.count) == word.upos);
    if (word.script != unknown) {
      lemma.compute(workspace, word, hidden[row]);
      seen.scripts.count(best_of(lemma.scripts(), lemma.script_count()) == word.script);
    }
    ++row;
  });
}

void learn_guesses(const Encoded& batch, const std::vector<bool>& hidden) {
  Workspace& workspace = batch.workspace;
  const Parameters& parameters = workspace.parameters;
  std::vector<std::pair<size_t, uint32_t>> asked;
  batch.packing.for_each_word([&](size_t sentence, size_t position, const Word& word) {
    if (const size_t slot = batch.packing.slot(sentence, position); hidden[slot]) asked.emplace_back(slot, word.form);
  });
  const View states = workspace.zeros(asked.size(), parameters.shape.state_size());
  for (size_t row = 0; row < asked.size(); ++row) {
    add(batch.states(batch.outputs).row_range(asked[row].first, 1), states.row_range(row, 1));
  }
  const View summary = workspace.apply(parameters.guess_hidden, states);
  const View scores = workspace.apply(parameters.guesses, summary);
  const size_t classes = scores.columns / guess_kinds;
  for (size_t row = 0; row < asked.size(); ++row) {
    const Form& form = workspace.inventory.forms[asked[row].second];
    for (size_t kind = 0; kind < guess_kinds; ++kind)
      workspace.learn_choice(scores[row] + (kind * classes), classes, form.guesses[kind]);
  }
  const View summary_gradient = workspace.zeros_like(summary);
  const View state_gradient = workspace.zeros_like(states);
  workspace.apply_back(parameters.guesses, summary, scores, summary_gradient);
  workspace.apply_back(parameters.guess_hidden, states, summary_gradient, state_gradient);
  for (size_t row = 0; row < asked.size(); ++row) {
    add(state_gradient.row_range(row, 1), batch.states(batch.gradient).row_range(asked[row].first, 1));
  }
}

}  // namespace oksa::network
