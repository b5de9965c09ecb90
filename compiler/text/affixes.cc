#include "compiler/text/affixes.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <numeric>
#include <ranges>

#include "compiler/model/tables.h"
#include "compiler/random.h"
#include "compiler/text/affix_rules.h"
#include "compiler/text/learner.h"
#include "runtime/text/affixes.h"
#include "runtime/text/multiwords.h"

namespace oksa::text {
namespace {

// A token is taught with the stems of the other folds only, as if it were new.
constexpr size_t fold_count = 10;

// A stem's class has a bit for each thing that it has been seen to be.
uint32_t class_of(const std::string& tag, bool is_lemma) {
  if (tag == "VERB" || tag == "AUX") return is_lemma ? 1 : 2;
  if (tag == "NOUN") return is_lemma ? 4 : 8;
  return tag == "ADJ" ? 16 : 32;
}

std::vector<uint16_t> classify_stems(std::span<const TokenType> types, std::span<const Derivation> derivations,
                                     size_t skipped_fold, size_t most_cells) {
  std::map<uint32_t, size_t> places;
  std::vector<ClassedWord> classed;
  const auto add = [&](uint32_t key, uint32_t word_class) {
    const auto [place, is_new] = places.emplace(key, classed.size());
    if (is_new) classed.push_back({key, 0});
    classed[place->second].word_class |= word_class;
  };
  for (size_t index = 0; index < types.size(); ++index) {
    if (index % fold_count == skipped_fold) continue;
    const Derivation& derivation = derivations[index];
    const std::string& tag = types[index].tags[derivation.stem_word];
    add(stem_key(derivation.stem), class_of(tag, false));
    if (!derivation.stem_lemma.empty()) add(stem_key(derivation.stem_lemma), class_of(tag, true));
    const bool has_vowel_parts = std::ranges::any_of(derivation.stem, is_vowel);
    if (has_vowel_parts) add(skeleton_key(derivation.stem), class_of(tag, false));
  }
  return make_word_classes(classed, most_cells);
}

std::vector<float> softmax(std::vector<float> scores) {
  const float highest = std::ranges::max(scores);
  for (float& score : scores) score = std::exp(score - highest);
  const float sum = std::accumulate(scores.begin(), scores.end(), 0.0F);
  for (float& score : scores) score /= sum;
  return scores;
}

// The affixes of one side of a token, with their scores and the errors that the losses have given them.
struct Rivals {
  std::vector<Affix> affixes;
  std::vector<Features> features;
  std::vector<float> scores;
  std::vector<float> errors;
  std::vector<size_t> shortlist;  // The right one first.
};

Rivals gather(const AffixSearch& search, Side side, uint16_t right_rule, const Learner& learner) {
  Rivals rivals;
  search.for_each_affix(side, [&](Affix affix) {
    if (affix.rule == right_rule) rivals.shortlist.push_back(rivals.affixes.size());
    rivals.affixes.push_back(affix);
    rivals.scores.push_back(learner.score(rivals.features.emplace_back(search.features(side, affix))));
  });
  if (rivals.shortlist.empty()) return rivals;
  // Each side has a loss of its own too, since its scores alone make the shortlist.
  constexpr float own_share = 0.1F;
  rivals.errors = softmax(rivals.scores);
  rivals.errors[rivals.shortlist[0]] -= 1;
  for (float& error : rivals.errors) error *= own_share;
  std::vector<size_t> order(std::from_range, std::views::iota(0UZ, rivals.affixes.size()));
  std::ranges::stable_sort(order, std::greater(), [&](size_t index) { return rivals.scores[index]; });
  for (const size_t index : order | std::views::take(Shortlist::capacity))
    if (index != rivals.shortlist[0]) rivals.shortlist.push_back(index);
  return rivals;
}

void teach(const AffixSearch& search, uint16_t start_rule, uint16_t end_rule, Learner& learner) {
  Rivals starts = gather(search, Side::start, start_rule, learner);
  Rivals ends = gather(search, Side::end, end_rule, learner);
  std::vector<std::tuple<size_t, size_t, Features>> pairs;
  std::vector<float> scores;
  for (const auto [start, end] : std::views::cartesian_product(starts.shortlist, ends.shortlist)) {
    if (!search.leave_a_stem(starts.affixes[start], ends.affixes[end])) continue;
    const Features features = search.features(starts.affixes[start], ends.affixes[end]);
    pairs.emplace_back(start, end, features);
    scores.push_back(starts.scores[start] + ends.scores[end] + learner.score(features));
  }
  if (pairs.size() < 2) return;
  std::vector<float> errors = softmax(scores);
  errors[0] -= 1;
  for (const auto& [pair, error] : std::views::zip(pairs, errors)) {
    const auto& [start, end, features] = pair;
    learner.update(features, error);
    starts.errors[start] += error;
    ends.errors[end] += error;
  }
  for (const Rivals* rivals : {&starts, &ends})
    for (const auto& [features, error] : std::views::zip(rivals->features, rivals->errors))
      learner.update(features, error);
}

}  // namespace

std::unique_ptr<fb::AffixesT> train_affixes(std::span<const TokenType> types, const TextOptions& options) {
  constexpr size_t epochs = 10;
  constexpr size_t most_lessons = 200'000;
  const size_t most_cells = options.small ? 1000 : 16000;
  auto [table, derivations] = find_affix_rules(types, options.small ? 125 : 600);
  const Packed<fb::Affixes> rules(*table);
  std::array<std::vector<uint16_t>, fold_count> stems;
  for (size_t fold = 0; fold < fold_count; ++fold) stems[fold] = classify_stems(types, derivations, fold, most_cells);

  Learner learner(options.small ? 4000 : 32000, 0.2F);
  Random random(options.seed);
  std::vector<size_t> order(std::from_range, std::views::iota(0UZ, types.size()));
  for (size_t epoch = 0; epoch < epochs; ++epoch) {
    random.shuffle(order);
    for (const size_t index : order | std::views::take(most_lessons / epochs)) {
      const Derivation& derivation = derivations[index];
      if (!derivation.start_rule || !derivation.end_rule || !can_be_cut(types[index].spelling)) continue;
      const AffixSearch search(*rules, stems[index % fold_count], types[index].spelling);

      if (!search.parts().is_full()) teach(search, *derivation.start_rule, *derivation.end_rule, learner);
    }
  }
  table->weights = learner.quantise();
  table->stems = classify_stems(types, derivations, fold_count, most_cells);
  return std::move(table);
}

}  // namespace oksa::text
