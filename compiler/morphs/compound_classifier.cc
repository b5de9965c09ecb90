#include "compiler/morphs/compound_classifier.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <ranges>

#include "compiler/morphs/knowledge.h"
#include "compiler/morphs/weights.h"
#include "compiler/random.h"
#include "runtime/morphs/compound_features.h"
#include "runtime/morphs/compounds.h"

namespace oksa::morphs {
namespace {

// A word's facts: whether it was seen as a part that another follows, or as a last part, and its place in the word
// list.
constexpr uint32_t is_modifier = 1;
constexpr uint32_t is_head = 2;
constexpr uint32_t is_listed = 4;
constexpr uint32_t is_frequent = 8;

void learn(Knowledge& knowledge, std::ranges::sized_range auto&& word, uint32_t facts, double worth) {
  if (word.size() < CompoundFeatures::shortest_known || word.size() > CompoundFeatures::longest_known) return;
  knowledge.add(std::ranges::fold_left(word, uint32_t{0}, extend), facts, worth);
}

Knowledge learn_words(std::span<const WordCount> words) {
  constexpr size_t frequent_words = 5000;
  std::vector<const WordCount*> ranked(std::from_range,
                                       words | std::views::transform([](auto& word) { return &word; }));
  std::ranges::stable_sort(ranked, std::greater{}, &WordCount::count);
  Knowledge knowledge;
  for (const auto [rank, word] : std::views::zip(std::views::iota(size_t{1}), ranked)) {
    // Long words are seldom parts.
    const double worth =
        1 / (static_cast<double>(rank + frequent_words) * std::pow(static_cast<double>(word->word.size()), 2));
    learn(knowledge, word->word, rank <= frequent_words ? is_listed | is_frequent : is_listed, worth);
  }
  return knowledge;
}

void learn_parts(Knowledge& knowledge, const CompoundExample& example) {
  const auto letters = example.lemma | std::views::transform(&text::Character::folded);
  for (size_t start = 0, end = 1; end <= letters.size(); ++end) {
    if (end < letters.size() && example.marks[end] == 0 && letters[end] != U'-') continue;
    const auto part = std::ranges::subrange(letters.begin() + start, letters.begin() + end);
    const double worth = (start == 0 && end == letters.size() ? 1 : 4) *
                         std::sqrt(std::max(static_cast<double>(example.count), 0.1)) /
                         static_cast<double>(part.size() + 1);
    learn(knowledge, part, end < letters.size() ? is_modifier : is_head, worth);
    start = end < letters.size() && letters[end] == U'-' ? end + 1 : end;
  }
}

struct Gap {
  CompoundFeatures::Rows rows;
  uint8_t mark;
};

void add_gaps(const CompoundExample& example, const KnownWords& known, uint32_t row_count, std::vector<Gap>& gaps) {
  const CompoundFeatures features(example.lemma, known);
  for (uint32_t position = 1; position < features.size(); ++position)
    gaps.push_back({.rows = features.rows(position, row_count), .mark = example.marks[position]});
}

// One step of multinomial logistic regression, in which "no mark" scores 0.
void learn_gap(const Gap& gap, size_t kinds, Weights& weights) {
  constexpr float most_score = 30;
  const size_t row_count = weights.size() / kinds;
  std::array<float, Compounds::most_kinds> odds{};
  float total = 1;
  for (size_t kind = 0; kind < kinds; ++kind) {
    float score = 0;
    for (const uint32_t row : gap.rows) score += weights[(kind * row_count) + row];
    total += odds[kind] = std::exp(std::min(score, most_score));
  }
  for (size_t kind = 0; kind < kinds; ++kind) {
    const float gradient = (odds[kind] / total) - (gap.mark == kind + 1 ? 1.0F : 0.0F);
    if (Weights::is_negligible(gradient)) continue;
    for (const uint32_t row : gap.rows) weights.descend((kind * row_count) + row, gradient);
  }
}

std::vector<int8_t> train_weights(std::vector<Gap> gaps, size_t kinds, size_t row_count, uint64_t seed) {
  constexpr int epochs = 5;
  constexpr float rate = 0.2F;
  Weights weights(kinds * row_count, rate, Compounds::units_per_nat);
  Random random(seed);
  for (int epoch = 0; epoch < epochs; ++epoch) {
    random.shuffle(gaps);
    for (const Gap& gap : gaps) learn_gap(gap, kinds, weights);
  }
  return weights.quantised();
}

}  // namespace

std::unique_ptr<fb::CompoundsT> train_compound_classifier(std::span<const CompoundExample> examples,
                                                          std::u32string_view marks, std::span<const WordCount> words,
                                                          uint64_t seed, size_t most_bytes) {
  constexpr size_t folds = 8;
  constexpr size_t table_bytes = 128;
  const size_t weight_bytes = most_bytes * 2 / 5;
  const auto row_count = static_cast<uint32_t>(std::max<size_t>(weight_bytes / marks.size(), 1));
  const size_t known_bytes = most_bytes - std::min(most_bytes, weight_bytes + table_bytes);
  const Knowledge of_words = learn_words(words);
  const auto cells_without = [&](size_t fold) {
    Knowledge knowledge = of_words;
    for (size_t index = 0; index < examples.size(); ++index)
      if (index % folds != fold) learn_parts(knowledge, examples[index]);
    return knowledge.cells(known_bytes);
  };
  auto table = std::make_unique<fb::CompoundsT>();
  table->marks.assign_range(marks);
  table->known = cells_without(folds);
  // A lemma is learned as a new one would be met, without the knowledge that came from it, and then as a known one.
  std::vector<Gap> gaps;
  for (size_t fold = 0; fold < folds; ++fold) {
    const std::vector<uint16_t> cells = cells_without(fold);
    for (size_t index = fold; index < examples.size(); index += folds) {
      add_gaps(examples[index], KnownWords(cells), row_count, gaps);
      if (examples[index].count > 1) add_gaps(examples[index], KnownWords(table->known), row_count, gaps);
    }
  }
  table->weights = train_weights(std::move(gaps), marks.size(), row_count, seed);
  table->marked_bonus = 6 * Compounds::units_per_nat;
  return table;
}

}  // namespace oksa::morphs
