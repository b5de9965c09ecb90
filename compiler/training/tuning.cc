#include "compiler/training/tuning.h"

#include <array>
#include <limits>

#include "compiler/corpus/analysis.h"
#include "compiler/model/writer.h"

namespace oksa::training {
namespace {

// The lemmas that are wrong, and the confidences' squared errors.
struct Costs {
  double lemmas = 0;
  double tags = 0;
  double heads = 0;
};

double squared_error(float confidence, bool is_right) {
  const double error = confidence - (is_right ? 1.0 : 0.0);
  return error * error;
}

Costs measure(const fb::ModelT& model, std::span<const corpus::Sentence> dev) {
  const Model compiled = model::compile(model);
  const corpus::GivenPassages given(dev, corpus::columns_read(compiled));
  Parser parser(compiled, {.confidence = 1});
  Costs costs;
  for (const oksa_sentence& sentence : parser.parse(given.passages())) {
    for (const oksa_word& found : words(sentence)) {
      const corpus::Word& gold = dev[sentence.passage->number - 1].words[found.id - 1];
      if (!gold.lemma.empty() && gold.lemma != view(found.lemma)) ++costs.lemmas;
      if (!gold.upos.empty()) costs.tags += squared_error(found.upos_confidence, gold.upos == view(found.upos));
      if (gold.head) costs.heads += squared_error(found.head_confidence, gold.head == found.head);
    }
  }
  return costs;
}

constexpr size_t trials = 7;

// One number's search. Numbers that bear on different costs are tried in the same runs.
struct Search {
  float* setting;
  std::array<float, trials> values;  // The first wins a tie.
  double Costs::* cost;
  float best = 0;
  double lowest = std::numeric_limits<double>::max();
};

void search(fb::ModelT& model, std::span<const corpus::Sentence> dev, std::vector<Search> searches) {
  for (size_t trial = 0; trial < trials && !searches.empty(); ++trial) {
    for (const Search& one : searches) *one.setting = one.values[trial];
    const Costs costs = measure(model, dev);
    for (Search& one : searches) {
      if (costs.*one.cost >= one.lowest) continue;
      one.lowest = costs.*one.cost;
      one.best = *one.setting;
    }
  }
  for (const Search& one : searches) *one.setting = one.best;
}

}  // namespace

void tune(fb::ModelT& model, std::span<const corpus::Sentence> dev) {
  constexpr std::array<float, trials> sharpnesses{0.6F, 0.7F, 0.52F, 0.83F, 0.45F, 1, 0.37F};
  constexpr std::array<float, trials> bonuses{3, 2, 4, 1, 5.5F, 0, 7};
  const fb::NetworkT& network = *model.network;
  std::vector<Search> searches;
  if (network.tags) searches.push_back({&network.tags->sharpness, sharpnesses, &Costs::tags});
  if (network.graph) searches.push_back({&network.graph->sharpness, sharpnesses, &Costs::heads});
  if (network.transitions) searches.push_back({&network.transitions->sharpness, sharpnesses, &Costs::heads});
  if (network.lemmas) {
    network.lemmas->ending_bonus = bonuses[1];
    searches.push_back({&network.lemmas->lemma_bonus, bonuses, &Costs::lemmas});
  }
  search(model, dev, searches);
  if (network.lemmas) search(model, dev, {{&network.lemmas->ending_bonus, bonuses, &Costs::lemmas}});
}

}  // namespace oksa::training
