#include "runtime/syntax/labeller.h"

#include "runtime/network/tagger.h"

namespace oksa::syntax {

Labeller::Labeller(const LabelTables& tables, network::Weights weights)
    : hidden_(network::matrix_of(*tables.hidden, weights)),
      scores_(network::matrix_of(*tables.scores, weights)),
      distances_(tables.distances->data()),
      deprels_(*tables.deprels),
      join_deprel_(tables.join_deprel) {}

void Labeller::label(network::Multiplier& multiplier, const uint8_t* states, std::span<Attachment> words,
                     std::byte* scratch, uint16_t* lifts) const {
  auto* const hidden = reinterpret_cast<uint8_t*>(scratch);
  const size_t width = hidden_.outputs;
  const auto ends = [&](size_t index) {
    const size_t size = hidden_.first_inputs;
    return simd::Row{.first = states + ((index + 1) * size), .second = states + (words[index].head * size)};
  };
  multiplier.run(hidden_, words.size(), ends, [&](size_t index, float* __restrict values) {
    const float* const distance = distances_ + (distance_class(index + 1, words[index].head, label_reach) * width);
    for (size_t unit = 0; unit < width; ++unit) values[unit] += distance[unit];
    multiplier.kernels().quantise(values, width, hidden + (index * width));
  });
  const size_t count = deprels_.size();
  multiplier.run(scores_, words.size(), network::rows_at(hidden, width), [&](size_t index, const float* scores) {
    const size_t best = words[index].head == 0 ? 0 : 1 + network::best_of(scores + 1, count - 1);
    words[index].deprel = static_cast<uint16_t>(best);
    if (lifts != nullptr) lifts[index] = static_cast<uint16_t>(network::best_of(scores + count, count));
  });
}

bool Labeller::valid(const LabelTables& tables, network::Weights weights, size_t state_size, bool has_lifts) {
  const size_t width = network::outputs_of(*tables.hidden);
  if (!Strings::valid(*tables.deprels, network::longest_label)) return false;
  const size_t deprels = Strings(*tables.deprels).size();
  return network::valid(*tables.hidden, weights, state_size, state_size) &&
         network::valid(*tables.scores, weights, width) && deprels >= 2 &&
         deprels * (has_lifts ? 2 : 1) <= network::outputs_of(*tables.scores) && tables.join_deprel < deprels &&
         tables.distances->size() == distance_classes(label_reach) * width && network::all_moderate(*tables.distances);
}

}  // namespace oksa::syntax
