// Takes optimisation steps. A batch is always worked in two halves, so the number of threads cannot change the result.
#pragma once

#include <array>
#include <barrier>
#include <functional>
#include <span>
#include <thread>
#include <vector>

#include "compiler/network/pass.h"

namespace oksa::network {

class Learner {
 public:
  Learner(Parameters& parameters, const Inventory& inventory, size_t threads);
  Learner(const Learner&) = delete;
  Learner& operator=(const Learner&) = delete;
  ~Learner();

  // The sentences come longest first. Returns the loss a word.
  double step(std::span<const Shown> sentences, float rate, float noise, uint64_t seed);

 private:
  static constexpr size_t halves = 2;

  // Each half has its own sentences, then its own share of the weights.
  struct Half {
    Workspace workspace;
    std::vector<Shown> sentences;
    RowGradients rows;
    std::vector<uint16_t> touched_rows;
    float squares = 0;
  };

  void in_halves(const std::function<void(size_t)>& job);
  [[nodiscard]] std::pair<size_t, size_t> share_of(size_t half) const;
  void collect(size_t half);
  void update(size_t half, const AdamStep& adam, float rate);

  Parameters& parameters_;
  std::array<Half, halves> halves_;
  size_t steps_ = 0;
  Floats momenta_;
  Floats variances_;

  struct RowState {
    float variance = 0;
    float square = 0;
    size_t updated_at = 0;
    bool is_touched = false;
  };
  Floats row_gradients_;
  std::array<std::vector<RowState>, halves> row_states_;

  const std::function<void(size_t)>* job_ = nullptr;
  std::barrier<> barrier_{2};
  std::jthread partner_;
};

}  // namespace oksa::network
