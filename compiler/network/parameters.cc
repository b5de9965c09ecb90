#include "compiler/network/parameters.h"

#include <algorithm>
#include <cmath>

#include "runtime/network/encoder.h"
#include "runtime/syntax/configuration.h"
#include "runtime/syntax/graph_parser.h"

namespace oksa::network {

Parameters::Parameters(const Shape& sizes, Random& random) : shape(sizes) {
  const auto noise = [&](float reach) { return reach * ((2 * random.uniform()) - 1); };
  const auto tensor = [&](size_t rows, size_t columns, float reach) {
    const Tensor made{.offset = values.size(), .rows = rows, .columns = columns};
    for (size_t index = 0; index < made.size(); ++index) values.push_back(noise(reach));
    values.resize((values.size() + line_floats - 1) / line_floats * line_floats);
    return made;
  };
  const auto weights = [&](size_t outputs, size_t inputs) {
    return tensor(outputs, inputs, 1 / std::sqrt(static_cast<float>(inputs)));
  };
  const auto dense = [&](size_t outputs, size_t inputs) {
    return Dense{weights(outputs, inputs), tensor(1, outputs, 0)};
  };

  const size_t state = shape.state_size();
  const size_t gates = gate_count * shape.units;
  for (size_t layer = 0; layer < layers.size(); ++layer) {
    layers[layer] = {dense(2 * gates, layer == 0 ? shape.width : state),
                     {weights(gates, shape.units), weights(gates, shape.units)}};
  }
  encoder_size = values.size();
  if (shape.tag_outputs + shape.lemma_outputs > 0) {
    word_hidden = dense(shape.word_hidden, shape.width + state);
    tags = dense(shape.tag_outputs, shape.word_hidden);
    lemmas = dense(shape.lemma_outputs, shape.word_hidden);
  }
  if (shape.deprels > 0) {
    const syntax::System* const system = shape.system;
    if (system == nullptr) {
      ends = dense(2 * shape.arc_hidden, state);
      bilinear = dense(shape.arc_hidden, shape.arc_hidden);
    } else {
      roles = dense(shape.role_width, state);
      move_hidden = dense(shape.move_hidden, (syntax::role_count * shape.role_width) + syntax::trait_count);
      moves = dense(system->moves.size(), shape.move_hidden);
    }
    label_hidden = dense(shape.label_hidden, 2 * state);
    labels = dense(shape.deprels * (system == nullptr || system->builds_any_tree ? 1 : 2), shape.label_hidden);
    if (system == nullptr) arc_distances = tensor(1, syntax::distance_classes(syntax::arc_reach), 0);
    label_distances = tensor(syntax::distance_classes(syntax::label_reach), shape.label_hidden, 0);
  }
  if (shape.guess_outputs > 0) {
    guess_hidden = dense(shape.guess_hidden, state);
    guesses = dense(shape.guess_outputs, shape.guess_hidden);
  }
  constexpr float embedding_reach = 0.087F;  // A standard deviation of 0.05.
  embeddings.resize(shape.rows * shape.width);
  std::ranges::generate(embeddings, [&] { return noise(embedding_reach); });
}

void Parameters::copy_encoder(const Parameters& other) {
  embeddings = other.embeddings;
  std::copy_n(other.values.begin(), encoder_size, values.begin());
}

}  // namespace oksa::network
