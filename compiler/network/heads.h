// The float twins of the layers above the encoder. Each either learns, adding its loss and gradients, or is watched.
#pragma once

#include <vector>

#include "compiler/network/packing.h"
#include "compiler/network/workspace.h"

namespace oksa::network {

// What a pass without learning saw: how often it was right, and the values that quantising must have room for.
struct Observations {
  struct Tally {
    size_t right = 0;
    size_t total = 0;

    void count(bool is_right) {
      right += is_right ? 1 : 0;
      ++total;
    }
    [[nodiscard]] double percent() const {
      return total == 0 ? 0 : 100.0 * static_cast<double>(right) / static_cast<double>(total);
    }
  };

  Tally upos, scripts, heads, labelled_heads;
  bool keeps_values = false;
  std::vector<float> word_hidden, ends, bilinear, roles, move_hidden, label_hidden;

  void keep(View values, std::vector<float>& list) const {
    for (size_t row = 0; keeps_values && row < values.rows; ++row)
      list.insert(list.end(), values[row], values[row] + values.columns);
  }
};

// A batch after the encoder. `outputs` are EncoderPass's, and `gradient` gathers theirs.
struct Encoded {
  Workspace& workspace;
  const Packing& packing;
  View outputs;
  View gradient;

  [[nodiscard]] View states(View all) const {
    return all.column_range(workspace.parameters.shape.width, workspace.parameters.shape.state_size());
  }
};

void learn_words(const Encoded& batch);
void observe_words(const Encoded& batch, Observations& seen);

void learn_trees(const Encoded& batch);
void observe_trees(const Encoded& batch, Observations& seen);

void learn_moves(const Encoded& batch);
void observe_moves(const Encoded& batch, Observations& seen);

void learn_guesses(const Encoded& batch, const std::vector<bool>& hidden);

}  // namespace oksa::network
