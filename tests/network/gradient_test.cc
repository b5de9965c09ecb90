#include <doctest/doctest.h>

#include <cmath>
#include <map>
#include <string>

#include "compiler/network/pass.h"
#include "compiler/syntax/lifting.h"
#include "compiler/training/names.h"

namespace oksa::network {
namespace {

constexpr uint16_t row_count = 12;

// Three UPOS, attributes of two values and of one, two XPOS, and three scripts.
Inventory toy_inventory() {
  Inventory inventory{.upos = {0, 3},
                      .xpos = {6, 2},
                      .attributes = {{3, 2}, {5, 1}},
                      .bundles = {{0}, {1, 3, 5}, {2, 4}},
                      .upos_rows = {3, 4, 5},
                      .hidden_row = 2};
  for (uint16_t form = 0; form < 4; ++form) {
    inventory.forms.push_back({.rows = {static_cast<uint16_t>(6 + form), 10},
                               .shape_rows = {11, unknown, 11},
                               .scripts = {4, static_cast<uint16_t>(5 + (form % 2))},
                               .guesses = {form, 1, unknown}});
  }
  return inventory;
}

Example toy_sentence(Random& random, size_t size) {
  Example words;
  const auto answer = [&](size_t count) {
    return random.chance(0.15F) ? unknown : static_cast<uint16_t>(random.below(count));
  };
  for (size_t index = 0; index < size; ++index) {
    words.push_back({.form = static_cast<uint32_t>(random.below(4)),
                     .upos = answer(3),
                     .xpos = answer(2),
                     .bundle = answer(3),
                     .script = answer(2),
                     .casings = {static_cast<uint8_t>(random.below(8)), 1, 1},
                     .has_marks = random.chance(0.5F),
                     .head = static_cast<uint16_t>(random.below(index + 1)),
                     .deprel = answer(4)});
  }
  return words;
}

void make_tree(const syntax::System& system, Random& random, Example& words) {
  syntax::Heads tree{0, 0};
  while (tree.size() <= words.size()) tree.push_back(static_cast<uint16_t>(1 + random.below(tree.size() - 1)));
  const syntax::Heads lifted = syntax::lift(system, tree);
  for (size_t index = 0; index < words.size(); ++index) {
    words[index].head = tree[index + 1];
    words[index].lifted_head = lifted[index + 1];
  }
}

// Moves each tensor a little along its gradient, with the same dropout each time, and compares the loss's change.
void check_gradients(Shape shape) {
  shape.rows = row_count;
  shape.width = shape.units = shape.word_hidden = shape.arc_hidden = shape.label_hidden = shape.guess_hidden = 16;
  shape.role_width = shape.move_hidden = 16;
  Random random(7);
  Parameters parameters(shape, random);
  const Inventory inventory = toy_inventory();
  std::vector<Example> examples{toy_sentence(random, 9), toy_sentence(random, 6), toy_sentence(random, 6),
                                toy_sentence(random, 1)};
  if (shape.system != nullptr) {
    for (Example& example : examples) make_tree(*shape.system, random, example);
  }
  std::vector<Shown> batch;
  batch.reserve(examples.size());
  for (const Example& example : examples) batch.push_back({.words = example, .shows_upos = batch.size() == 1});

  Workspace workspace(parameters, inventory);
  workspace.start(3, 1);
  const RowGradients rows = learn(workspace, batch);
  const Floats gradients = workspace.gradients;
  Floats row_gradients(parameters.embeddings.size());
  const Tensor table{.rows = shape.rows, .columns = shape.width};
  for (size_t slot = 0; slot < rows.sums.rows; ++slot) {
    for (const uint16_t row : rows.of(slot))
      add(rows.sums.row_range(slot, 1), table.in(row_gradients).row_range(row, 1));
  }

  const auto check = [&](const std::string& name, Tensor tensor, Floats& values, const Floats& all_gradients) {
    if (tensor.size() == 0) return;
    const std::span gradient(all_gradients.data() + tensor.offset, tensor.size());
    double squares = 0;
    for (const float value : gradient) squares += value * value;
    const double step = 3e-4 / std::sqrt(squares);
    const Floats original = values;
    const auto loss_at = [&](double distance) {
      for (size_t index = 0; index < gradient.size(); ++index)
        values[tensor.offset + index] += static_cast<float>(distance * gradient[index]);
      workspace.start(3, 1);
      learn(workspace, batch);
      std::ranges::copy(original, values.begin());
      return workspace.loss;
    };
    CHECK_MESSAGE((loss_at(step) - loss_at(-step)) / (2 * step * squares) == doctest::Approx(1).epsilon(0.02), name);
  };
  std::map<std::string, Dense> layers{{"word_hidden", parameters.word_hidden},
                                      {"tags", parameters.tags},
                                      {"lemmas", parameters.lemmas},
                                      {"ends", parameters.ends},
                                      {"bilinear", {parameters.bilinear.weights, {}}},
                                      {"roles", parameters.roles},
                                      {"move_hidden", parameters.move_hidden},
                                      {"moves", parameters.moves},
                                      {"label_hidden", parameters.label_hidden},
                                      {"labels", parameters.labels},
                                      {"guess_hidden", parameters.guess_hidden},
                                      {"guesses", parameters.guesses},
                                      {"distances", {parameters.arc_distances, parameters.label_distances}}};
  for (const Recurrence& layer : parameters.layers) {
    const std::string name = &layer == parameters.layers.data() ? "first" : "second";
    layers[name + " inputs"] = layer.inputs;
    layers[name + " states"] = {layer.states[0], layer.states[1]};
  }
  for (const auto& [name, layer] : layers) {
    check(name, layer.weights, parameters.values, gradients);
    check(name + ", second tensor", layer.biases, parameters.values, gradients);
  }
  check("embeddings", table, parameters.embeddings, row_gradients);
}

// The bilinear layer's bias adds the same to all of a word's arcs, so it has no gradient to check.
TEST_CASE("the tagger-parser's gradients agree with finite differences") {
  check_gradients({.tag_outputs = 8, .lemma_outputs = 7, .deprels = 4});
}

TEST_CASE("a transition parser's gradients agree with finite differences") {
  check_gradients({.deprels = 4, .system = training::parser_named("nivreeager")});
}

TEST_CASE("pretraining's gradients agree with finite differences") { check_gradients({.guess_outputs = 12}); }

}  // namespace
}  // namespace oksa::network
