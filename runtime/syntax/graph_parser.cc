#include "runtime/syntax/graph_parser.h"

#include <algorithm>
#include <cstring>

namespace oksa::syntax {
namespace {

using network::matrix_of;
using network::outputs_of;

constexpr float ruled_out = -1e30F;

void apply_constraint(float* scores, size_t slots, uint16_t fixed) {
  if (fixed == any_head) return;
  if (fixed == any_but_root) {
    scores[0] = ruled_out;
  } else {
    std::fill_n(scores, slots, ruled_out);
    scores[fixed] = 0;
  }
}

}  // namespace

GraphParser::GraphParser(const fb::Graph& graph, network::Weights weights, size_t word_limit, Arena& arena)
    : ends_(matrix_of(*graph.ends(), weights)),
      bilinear_(matrix_of(*graph.bilinear(), weights)),
      sharpness_(graph.sharpness() / steps_a_nat),
      word_limit_(word_limit),
      decoder_(word_limit, arena),
      hidden_(arena.take<uint8_t>((word_limit + 1) * ends_.outputs)),
      head_weights_(arena.take<int8_t>(simd::whole_blocks(word_limit + 1) * bilinear_.outputs)),
      head_(arena.take<uint8_t>(bilinear_.outputs)),
      arc_scales_(arena.take<float>(simd::whole_blocks(word_limit + 1))),
      no_biases_(arena.take<float>(simd::whole_blocks(word_limit + 1))),
      offset_biases_(arena.take<float>(distance_classes(word_limit))),
      heads_(arena.take<uint16_t>(word_limit + 1)) {
  if (arena.only_counts()) return;
  std::fill_n(head_weights_, simd::whole_blocks(word_limit + 1) * bilinear_.outputs, int8_t{0});
  std::fill_n(arc_scales_, simd::whole_blocks(word_limit + 1), graph.arc_scale());
  std::fill_n(no_biases_, simd::whole_blocks(word_limit + 1), 0.0F);
  for (size_t offset = 0; offset < distance_classes(word_limit); ++offset) {
    offset_biases_[offset] = graph.arc_distances()->data()[distance_class(word_limit + 1, offset + 1, arc_reach)];
  }
}

size_t GraphParser::widest_layer() const { return std::max(ends_.outputs, simd::whole_blocks(word_limit_ + 1)); }

void GraphParser::describe_ends(network::Multiplier& multiplier, const uint8_t* states, size_t slots) {
  const size_t width = bilinear_.outputs;
  multiplier.activate(ends_, slots, network::rows_at(states, ends_.first_inputs), hidden_);
  multiplier.run(bilinear_, slots, network::rows_at(hidden_ + width, 2 * width), [&](size_t slot, const float* values) {
    multiplier.kernels().quantise(values, width, head_);
    int8_t* const out = head_weights_ + simd::weight_index(slot, 0, width);
    for (size_t input = 0; input < width; input += simd::step_inputs) {
      std::memcpy(out + (input * simd::block_outputs), head_ + input, simd::step_inputs);
    }
  });
}

// Calls `use(dependent, scores)`. The heads' zero point adds the same to all of a dependent's arcs, so scores are
// taken relative to its arc from the root.
void GraphParser::score_arcs(network::Multiplier& multiplier, std::span<const Attachment> words,
                             const auto& use) const {
  const size_t slots = words.size() + 1;
  const size_t width = bilinear_.outputs;
  const simd::Matrix heads{.weights = head_weights_,
                           .scales = arc_scales_,
                           .biases = no_biases_,
                           .outputs = simd::whole_blocks(slots),
                           .first_inputs = width};
  const auto dependents = network::rows_at(hidden_ + (2 * width), 2 * width);
  multiplier.run(heads, words.size(), dependents, [&](size_t index, float* __restrict scores) {
    const size_t dependent = index + 1;
    const float* const biases = offset_biases_ + word_limit_ - dependent;
    const float root = scores[0] + biases[dependent];
    for (size_t head = 0; head < slots; ++head) scores[head] = scores[head] + biases[head] - root;
    scores[0] = 0;
    scores[dependent] = ruled_out;
    apply_constraint(scores, slots, words[index].head);
    use(dependent, scores);
  });
}

void GraphParser::parse(network::Multiplier& multiplier, const uint8_t* states, std::span<Attachment> words,
                        bool with_confidence, std::byte* scratch) {
  const size_t slots = words.size() + 1;
  auto* const arcs = reinterpret_cast<Arc*>(scratch);
  describe_ends(multiplier, states, slots);
  score_arcs(multiplier, words, [&](size_t dependent, const float* scores) {
    Arc* const row = arcs + ((dependent - 1) * slots);
    for (size_t head = 0; head < slots; ++head) {
      const Arc arc = make_arc(scores[head], dependent);
      row[head] = scores[head] == ruled_out ? forbidden : arc;
    }
  });
  decoder_.decode(arcs, words.size(), heads_);
  if (with_confidence) {
    score_arcs(multiplier, words, [&](size_t dependent, const float* scores) {
      words[dependent - 1].confidence = network::probability(scores, slots, heads_[dependent], sharpness_);
    });
  }
  for (size_t index = 0; index < words.size(); ++index) words[index].head = heads_[index + 1];
}

bool GraphParser::valid(const fb::Graph& graph, network::Weights weights, size_t state_size) {
  const size_t width = outputs_of(*graph.bilinear());
  return network::valid(*graph.ends(), weights, state_size) && network::valid(*graph.bilinear(), weights, width) &&
         outputs_of(*graph.ends()) == 2 * width && graph.arc_distances()->size() == distance_classes(arc_reach) &&
         network::all_moderate(*graph.arc_distances()) && network::is_moderate(graph.arc_scale()) &&
         network::is_moderate(graph.sharpness()) && Labeller::valid(LabelTables::of(graph), weights, state_size);
}

}  // namespace oksa::syntax
