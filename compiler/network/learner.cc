#include "compiler/network/learner.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace oksa::network {
namespace {

constexpr float longest_gradient = 2;
constexpr float weight_decay = 0.1F;
constexpr float row_rate = 0.3F;

}  // namespace

Learner::Learner(Parameters& parameters, const Inventory& inventory, size_t threads)
    : parameters_(parameters),
      halves_{Half{.workspace = {parameters, inventory}}, Half{.workspace = {parameters, inventory}}},
      momenta_(parameters.values.size()),
      variances_(parameters.values.size()),
      row_gradients_(parameters.embeddings.size()) {
  row_states_.fill(std::vector<RowState>(parameters.shape.rows));
  if (threads < halves) return;
  partner_ = std::jthread([this] {
    for (barrier_.arrive_and_wait(); job_ != nullptr; barrier_.arrive_and_wait()) {
      (*job_)(1);
      barrier_.arrive_and_wait();
    }
  });
}

Learner::~Learner() {
  job_ = nullptr;
  if (partner_.joinable()) barrier_.arrive_and_wait();
}

void Learner::in_halves(const std::function<void(size_t)>& job) {
  if (!partner_.joinable()) {
    job(0);
    job(1);
    return;
  }
  job_ = &job;
  barrier_.arrive_and_wait();
  [&] noexcept { job(0); }();  // Unwinding would leave the partner with a job that is gone.
  barrier_.arrive_and_wait();
}

double Learner::step(std::span<const Shown> sentences, float rate, float noise, uint64_t seed) {
  size_t words = 0;
  for (Half& half : halves_) half.sentences.clear();
  for (size_t index = 0; index < sentences.size(); ++index) {
    halves_[(index + 1) / 2 % halves].sentences.push_back(sentences[index]);
    words += sentences[index].words.size();
  }
  in_halves([&](size_t index) {
    Half& half = halves_[index];
    half.workspace.start(Random(seed + index).next(), noise);
    half.rows = half.sentences.empty() ? RowGradients{} : learn(half.workspace, half.sentences);
  });
  in_halves([&](size_t half) { collect(half); });

  const auto steps = static_cast<float>(++steps_);
  const float norm = std::sqrt(halves_[0].squares + halves_[1].squares);
  const float settled_rate = rate * std::sqrt(1 - std::pow(variance_decay, steps));
  const AdamStep adam{
      .gradient_scale = std::min(1 / static_cast<float>(words), longest_gradient / (norm + adam_epsilon)),
      .rate = settled_rate / (1 - std::pow(momentum_decay, steps)),
      .shrink = 1 - (rate * weight_decay)};
  in_halves([&](size_t half) { update(half, adam, settled_rate); });
  return (halves_[0].workspace.loss + halves_[1].workspace.loss) / static_cast<double>(words);
}

std::pair<size_t, size_t> Learner::share_of(size_t half) const {
  const size_t middle = parameters_.values.size() / 2 / line_floats * line_floats;
  return half == 0 ? std::pair(size_t{0}, middle) : std::pair(middle, parameters_.values.size() - middle);
}

void Learner::collect(size_t half) {
  Half& own = halves_[half];
  const Algebra& math = own.workspace.math;
  const auto [first, count] = share_of(half);
  own.squares =
      math.collect(halves_[1].workspace.gradients.data() + first, count, halves_[0].workspace.gradients.data() + first);

  const View table = Tensor{.rows = parameters_.shape.rows, .columns = parameters_.shape.width}.in(row_gradients_);
  std::vector<uint16_t> rows;
  own.touched_rows.clear();
  for (const Half& source : halves_) {
    for (size_t slot = 0; slot < source.rows.sums.rows; ++slot) {
      rows.clear();
      std::ranges::copy_if(source.rows.of(slot), std::back_inserter(rows),
                           [&](uint16_t row) { return row % halves == half; });
      math.add_to_rows(table, rows.data(), rows.size(), nullptr, source.rows.sums[slot]);
      for (const uint16_t row : rows) {
        if (!std::exchange(row_states_[half][row].is_touched, true)) own.touched_rows.push_back(row);
      }
    }
  }
  for (const uint16_t row : own.touched_rows) {
    math.dot_rows(table, &row, 1, table[row], &row_states_[half][row].square);
    own.squares += row_states_[half][row].square;
  }
}

// An embedding row has one variance and no momentum, and catches up on the steps that it missed. It then moves as far
// as Adam would move it in the end, though only the rows in the batch are visited.
void Learner::update(size_t half, const AdamStep& adam, float rate) {
  const Algebra& math = halves_[half].workspace.math;
  const auto [first, count] = share_of(half);
  math.adam(adam, count, halves_[0].workspace.gradients.data() + first, momenta_.data() + first,
            variances_.data() + first, parameters_.values.data() + first);

  const size_t width = parameters_.shape.width;
  for (const uint16_t row : halves_[half].touched_rows) {
    RowState& state = row_states_[half][row];
    const auto missed = static_cast<float>(steps_ - std::exchange(state.updated_at, steps_));
    const float square = state.square * adam.gradient_scale * adam.gradient_scale / static_cast<float>(width);
    state.variance = (state.variance * std::pow(variance_decay, missed)) + ((1 - variance_decay) * square);
    state.is_touched = false;
    const float move = row_rate * rate * adam.gradient_scale / (std::sqrt(state.variance) + adam_epsilon);
    const float shrink = std::max(1 - (missed * (1 - adam.shrink)), 0.0F);
    math.move_row(shrink, move, width, row_gradients_.data() + (row * width), parameters_.table()[row]);
  }
}

}  // namespace oksa::network
