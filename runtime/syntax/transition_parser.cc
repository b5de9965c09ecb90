#include "runtime/syntax/transition_parser.h"

#include <cstring>
#include <memory>

#include "runtime/syntax/lowering.h"

namespace oksa::syntax {
namespace {

bool allows(uint16_t fixed, size_t head) {
  return fixed == any_head || (fixed == any_but_root ? head != 0 : head == fixed);
}

}  // namespace

TransitionParser::TransitionParser(const fb::Transitions& table, network::Weights weights, size_t word_limit,
                                   Arena& arena)
    : system_(&transition_systems()[table.system()]),
      roles_(network::matrix_of(*table.roles(), weights)),
      hidden_(network::matrix_of(*table.hidden(), weights)),
      moves_(network::matrix_of(*table.moves(), weights)),
      sharpness_(table.sharpness()),
      decoder_(word_limit, arena),
      configuration_(arena.take<Configuration>(1)),
      vectors_(arena.take<uint8_t>((word_limit + 1) * roles_.outputs)),
      inputs_(arena.take<uint8_t>(hidden_.first_inputs + trait_count)),
      activations_(arena.take<uint8_t>(hidden_.outputs)),
      fixed_(arena.take<uint16_t>(word_limit)),
      numbers_(arena.take<uint16_t>(word_limit + 1)) {}

void TransitionParser::parse(network::Multiplier& multiplier, const Labeller& labeller, const uint8_t* states,
                             std::span<Attachment> words, bool with_confidence, std::byte* scratch) {
  for (size_t index = 0; index < words.size(); ++index) {
    fixed_[index] = words[index].head;
    words[index].confidence = with_confidence ? 1 : 0;
  }
  multiplier.activate(roles_, words.size() + 1, network::rows_at(states, roles_.first_inputs), vectors_);
  std::construct_at(configuration_, *system_, words.size())->run([&](const Choices& legal) {
    return legal.count == 1 ? 0 : choose(multiplier, legal, words);
  });
  for (size_t index = 0; index < words.size(); ++index) words[index].head = configuration_->heads()[index + 1];
  if (!system_->builds_any_tree) {
    labeller.label(multiplier, states, words, scratch, numbers_);
    lower(words, numbers_);
  }
  honour_fixed_heads(words, reinterpret_cast<Arc*>(scratch));
}

size_t TransitionParser::choose(network::Multiplier& multiplier, const Choices& legal, std::span<Attachment> words) {
  const Sight sight = configuration_->sight();
  const size_t width = roles_.outputs;
  for (size_t role = 0; role < role_count; ++role)
    std::memcpy(inputs_ + (role * width), vectors_ + (sight.words[role] * width), width);
  uint8_t* const traits = inputs_ + hidden_.first_inputs;
  for (size_t trait = 0; trait < trait_count; ++trait)
    traits[trait] = (sight.traits >> trait & 1U) != 0 ? simd::top_activation : 0;
  const simd::Row row{.first = inputs_, .second = traits};
  multiplier.kernels().quantise(multiplier.run_one(hidden_, row), hidden_.outputs, activations_);
  float* const scores = multiplier.run_one(moves_, {.first = activations_, .second = nullptr});
  legal.gather(scores);
  const size_t best = network::best_of(scores, legal.count);
  const float probability = network::probability(scores, legal.count, best, sharpness_);
  for (const uint16_t word : std::span(sight.words).first(2)) {
    if (word != 0 && configuration_->heads()[word] == 0)
      words[word - 1].confidence = std::min(words[word - 1].confidence, probability);
  }
  return best;
}

// No system can be steered to any arcs that a caller likes. So of the trees that have them, this takes the one that
// keeps most of the parse, with short arcs for the rest.
void TransitionParser::honour_fixed_heads(std::span<Attachment> words, Arc* arcs) {
  bool agrees = true;
  for (size_t index = 0; index < words.size(); ++index) agrees = agrees && allows(fixed_[index], words[index].head);
  if (agrees) return;
  Arc* arc = arcs;
  for (size_t word = 1; word <= words.size(); ++word) {
    for (size_t head = 0; head <= words.size(); ++head) {
      const auto length = static_cast<float>(std::max(word, head) - std::min(word, head));
      const float score = head == words[word - 1].head ? score_reach / 2 : -length;
      *arc++ = head != word && allows(fixed_[word - 1], head) ? make_arc(score, word) : forbidden;
    }
  }
  decoder_.decode(arcs, words.size(), numbers_);
  for (size_t index = 0; index < words.size(); ++index) {
    if (words[index].head != numbers_[index + 1]) words[index] = {.head = numbers_[index + 1]};
  }
}

bool TransitionParser::valid(const fb::Transitions& table, network::Weights weights, size_t state_size) {
  return table.system() < transition_systems().size() && network::valid(*table.roles(), weights, state_size) &&
         network::valid(*table.hidden(), weights, role_count * network::outputs_of(*table.roles()), trait_count) &&
         network::valid(*table.moves(), weights, network::outputs_of(*table.hidden())) &&
         network::is_moderate(table.sharpness()) &&
         Labeller::valid(LabelTables::of(table), weights, state_size,
                         !transition_systems()[table.system()].builds_any_tree);
}

}  // namespace oksa::syntax
