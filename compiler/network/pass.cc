#include "compiler/network/pass.h"

#include <algorithm>
#include <ranges>

namespace oksa::network {
namespace {

constexpr float hidden_share = 0.2F;
constexpr float pretraining_dropout_share = 0.3F;  // Raw text is plentiful, and needs less.

}  // namespace

RowGradients learn(Workspace& workspace, std::span<const Shown> sentences) {
  const Parameters& parameters = workspace.parameters;
  const bool is_pretraining = parameters.shape.guess_outputs > 0;
  const Packing packing(sentences);
  std::vector<bool> hidden(packing.slots());
  if (is_pretraining) std::generate(hidden.begin(), hidden.end(), [&] { return workspace.chance(hidden_share); });
  EncoderPass encoder(workspace, packing, hidden, is_pretraining ? pretraining_dropout_share : 1);
  const Encoded batch{workspace, packing, encoder.outputs(), workspace.zeros_like(encoder.outputs())};
  if (is_pretraining) learn_guesses(batch, hidden);
  if (parameters.word_hidden.outputs() > 0) learn_words(batch);
  if (parameters.ends.outputs() > 0) learn_trees(batch);
  if (parameters.moves.outputs() > 0) learn_moves(batch);
  return encoder.backward(batch.gradient);
}

Observations observe(const Parameters& parameters, const Inventory& inventory, std::span<const Example> examples,
                     bool keeps_values) {
  constexpr size_t batch_sentences = 64;
  std::vector<Shown> sentences;
  for (const Example& example : examples) sentences.push_back({.words = example});
  std::ranges::stable_sort(sentences, std::greater(), [](const Shown& shown) { return shown.words.size(); });
  Workspace workspace(parameters, inventory);
  Observations seen{.keeps_values = keeps_values};
  for (const auto chunk : sentences | std::views::chunk(batch_sentences)) {
    workspace.start(0, 0);
    const Packing packing(chunk);
    const EncoderPass encoder(workspace, packing, std::vector<bool>(packing.slots()), 0);
    const Encoded batch{workspace, packing, encoder.outputs(), {}};
    if (parameters.word_hidden.outputs() > 0) observe_words(batch, seen);
    if (parameters.ends.outputs() > 0) observe_trees(batch, seen);
    if (parameters.moves.outputs() > 0) observe_moves(batch, seen);
  }
  return seen;
}

}  // namespace oksa::network
