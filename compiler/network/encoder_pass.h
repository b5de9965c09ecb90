// The float twin of the runtime's embedder and encoder, with its backward pass.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "compiler/network/packing.h"
#include "compiler/network/workspace.h"

namespace oksa::network {

// The embedding rows that each slot summed, and the gradient of that sum.
struct RowGradients {
  std::vector<uint16_t> rows;
  std::vector<size_t> starts;
  View sums;

  [[nodiscard]] std::span<const uint16_t> of(size_t slot) const {
    return std::span(rows).subspan(starts[slot], starts[slot + 1] - starts[slot]);
  }
};

class EncoderPass {
 public:
  // The words of the slots in `hidden` are replaced by a blank.
  EncoderPass(Workspace& workspace, const Packing& packing, const std::vector<bool>& hidden, float dropout_share);

  // Each slot's word vector, then its state.
  [[nodiscard]] View outputs() const { return outputs_; }

  // Uses `gradient` up.
  RowGradients backward(View gradient);

 private:
  struct Layer {
    View inputs, gates, cells, states;
    View outputs;  // The states after dropout.
    Mask mask;
  };

  void choose_rows(const std::vector<bool>& hidden);
  void embed();
  void embed_back(View gradient) const;
  Layer recur(const Recurrence& weights, View inputs);
  void recur_back(const Recurrence& weights, const Layer& layer, View gradient, View input_gradient);

  Workspace& workspace_;
  const Packing& packing_;
  size_t units_;
  float dropout_share_;
  RowGradients rows_;
  View normalised_;
  std::vector<float> gains_;
  Mask vector_mask_;
  std::array<Layer, 2> layers_;
  View outputs_;
};

}  // namespace oksa::network
