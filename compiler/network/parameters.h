// The float network's sizes and weights.
#pragma once

#include <array>
#include <cstddef>

#include "compiler/network/algebra.h"
#include "compiler/network/floats.h"
#include "compiler/random.h"
#include "runtime/syntax/transition_systems.h"

namespace oksa::network {

// A part with no outputs is left out.
struct Shape {
  size_t rows = 0;
  size_t width = 64;
  size_t units = 96;
  size_t word_hidden = 128;
  size_t arc_hidden = 64;
  size_t label_hidden = 96;
  size_t guess_hidden = 96;
  size_t role_width = 96;
  size_t move_hidden = 96;

  size_t tag_outputs = 0;
  size_t lemma_outputs = 0;
  size_t deprels = 0;
  size_t guess_outputs = 0;
  const syntax::System* system = nullptr;  // Null for the graph parser.

  [[nodiscard]] size_t state_size() const { return 2 * units; }
};

// A matrix's place among all the weights, or among their gradients.
struct Tensor {
  size_t offset = 0;
  size_t rows = 0;
  size_t columns = 0;

  [[nodiscard]] size_t size() const { return rows * columns; }
  [[nodiscard]] View in(const Floats& all) const {
    // A view does not say whether it is for reading or writing.
    return {const_cast<float*>(all.data()) + offset, rows, columns, columns};
  }
};

struct Dense {
  Tensor weights;  // A row for each output.
  Tensor biases;

  [[nodiscard]] size_t outputs() const { return weights.rows; }
};

struct Recurrence {
  Dense inputs;  // The forward direction's gates, then the backward one's.
  std::array<Tensor, 2> states;
};

struct Parameters {
  Parameters(const Shape& sizes, Random& random);

  // Takes over what pretraining has learnt.
  void copy_encoder(const Parameters& other);

  Shape shape;
  Floats values;
  Floats embeddings;

  std::array<Recurrence, 2> layers;
  size_t encoder_size = 0;
  Dense word_hidden, tags, lemmas;
  Dense ends, bilinear, roles, move_hidden, moves, label_hidden, labels;
  Tensor arc_distances, label_distances;
  Dense guess_hidden, guesses;

  [[nodiscard]] View table() const { return Tensor{.rows = shape.rows, .columns = shape.width}.in(embeddings); }
};

}  // namespace oksa::network
