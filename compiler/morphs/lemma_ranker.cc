#include "compiler/morphs/lemma_ranker.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <ranges>
#include <unordered_map>

#include "compiler/model/tables.h"
#include "compiler/morphs/knowledge.h"
#include "compiler/morphs/lemma_edits.h"
#include "compiler/morphs/marks.h"
#include "compiler/morphs/spelling.h"
#include "compiler/morphs/weights.h"
#include "compiler/random.h"
#include "compiler/text/unicode.h"
#include "runtime/morphs/lemma_ranker.h"

namespace oksa::morphs {
namespace {

constexpr size_t folds = 4;

std::string cased(text::Spelling word) {
  return text::encode(std::u32string(std::from_range, word | std::views::transform(&text::Character::cased)));
}

// Those of one form are together, commonest first.
std::vector<LemmaExample> gather_examples(Speller& speller, std::span<const corpus::Sentence> train) {
  const std::u32string marks = find_marks(train);
  std::map<std::string, std::map<std::string, size_t>> counts;
  for (const corpus::Word& word : train | std::views::transform(&corpus::Sentence::words) | std::views::join) {
    if (word.lemma.empty() || !LemmaRanker::has_candidates(speller.spell(word.form))) continue;
    const std::string lemma = cased(speller.spell(without_marks(word.lemma, word.form, marks)));
    const bool is_printable = std::ranges::none_of(
        text::decode(lemma), [](char32_t code) { return text::role_of(code) >= text::Role::control; });
    if (is_printable && lemma.size() <= LemmaRanker::longest_lemma) ++counts[cased(speller.spell(word.form))][lemma];
  }
  std::vector<LemmaExample> examples;
  for (const auto& [form, lemmas] : counts) {
    const std::vector spelling(std::from_range, speller.spell(form));
    const size_t fold = finish(text::folded_hash(spelling)) % folds;
    for (const auto& [lemma, count] : lemmas)
      examples.push_back({.form = spelling,
                          .lemma = {std::from_range, speller.spell(lemma)},
                          .spelled_lemma = lemma,
                          .count = count,
                          .fold = fold});
    std::ranges::stable_sort(std::span(examples).last(lemmas.size()), std::greater{}, &LemmaExample::count);
  }
  return examples;
}

constexpr double softening = 0.7;
constexpr double least_support = 0.5;

// A listed word is worth knowing as far as it is a likely lemma of listed words, itself among them.
Knowledge study_words(const fb::LemmaRankerT& table, const text::Alphabet& alphabet, std::span<const WordCount> words) {
  const Packed<fb::LemmaRanker> packed(table);
  const LemmaRanker ranker(*packed, alphabet);
  const LemmaEdits edits(*packed);
  Speller speller(alphabet);
  std::array<char, LemmaRanker::longest_lemma> buffer{};
  struct Support {
    double total = 0;
    double most = 0;
    bool is_listed = false;
  };
  std::unordered_map<uint32_t, Support> supports;
  for (const WordCount& word : words) {
    const auto spelling = characters_of(word.word);
    if (!LemmaRanker::has_candidates(spelling)) continue;
    supports[LemmaRanker::known_hash(spelling)].is_listed = true;
    const LemmaEdits::Best best = edits.best(spelling);
    const auto odds = [&](const Edit& edit) {
      return std::exp((edit.score - best.edits[0].score) * softening / LemmaEdits::units_per_nat);
    };
    const auto candidates = std::span(best.edits).first(best.count);
    const double total = std::ranges::fold_left(candidates | std::views::transform(odds), 0.0, std::plus{});
    for (const Edit& edit : candidates) {
      Support& support =
          supports[LemmaRanker::known_hash(speller.spell(ranker.spell(spelling, {.edit = edit}, buffer.data())))];
      support.total += odds(edit) / total;
      support.most = std::max(support.most, odds(edit) / total);
    }
  }
  Knowledge knowledge;
  for (const auto& [hash, support] : supports) {
    const uint32_t facts = (support.is_listed ? LemmaRanker::listed : 0) |
                           (support.total - support.most > least_support ? LemmaRanker::supported : 0);
    if (facts != 0) knowledge.add(hash, facts, support.total / (support.total + 1));
  }
  return knowledge;
}

std::vector<uint16_t> known_cells(Knowledge knowledge, std::span<const LemmaExample> examples, size_t left_out_fold,
                                  size_t most_bytes) {
  for (const LemmaExample& example : examples) {
    if (example.fold == left_out_fold) continue;
    const bool is_capital = example.lemma.front().kind == text::Kind::upper;
    knowledge.add(LemmaRanker::known_hash(example.lemma),
                  is_capital ? LemmaRanker::capital_lemma : LemmaRanker::small_lemma,
                  4 / static_cast<double>(example.lemma.size()));
  }
  return knowledge.cells(most_bytes);
}

// A word's candidates, as a model that has not seen the word gives them.
struct Contest {
  std::vector<float> edit_scores;
  std::vector<LemmaRanker::Rows> rows;
  std::vector<bool> is_right;
};

void add_contests(const LemmaRanker& ranker, std::span<const LemmaExample> examples, size_t fold,
                  std::vector<Contest>& contests) {
  std::array<char, LemmaRanker::longest_lemma> buffer{};
  for (const LemmaExample& example : examples) {
    if (example.fold != fold) continue;
    Contest& contest = contests.emplace_back();
    ranker.for_each_candidate(
        example.form, [&](const LemmaRanker::Candidate& candidate, const LemmaRanker::Rows& rows) {
          contest.edit_scores.push_back(static_cast<float>(candidate.edit.score) / LemmaEdits::units_per_nat);
          contest.rows.push_back(rows);
          contest.is_right.push_back(ranker.spell(example.form, candidate, buffer.data()) == example.spelled_lemma);
        });
  }
}

std::vector<int8_t> train_lemma_weights(std::vector<Contest> contests, size_t size, uint64_t seed) {
  constexpr int epochs = 2;
  constexpr float rate = 0.15F;
  Weights weights(size, rate, LemmaEdits::units_per_nat);
  Random random(seed);
  for (int epoch = 0; epoch < epochs; ++epoch) {
    random.shuffle(contests);
    for (const Contest& contest : contests) {
      std::vector<float> scores = contest.edit_scores;
      for (const auto& [score, rows] : std::views::zip(scores, contest.rows))
        for (const uint32_t row : rows) score += weights[row];
      if (!to_gradients(scores, contest.is_right)) continue;
      for (const auto& [gradient, rows] : std::views::zip(scores, contest.rows))
        for (const uint32_t row : rows) weights.descend(row, gradient);
    }
  }
  return weights.quantised();
}

// The forms whose commonest lemma does not come first, or whose others do not come soon after. Commonest first.
std::vector<std::span<const LemmaExample>> find_misranked(const LemmaRanker& ranker,
                                                          std::span<const LemmaExample> examples) {
  constexpr size_t soon = 3;
  std::array<char, soon * LemmaRanker::longest_lemma> buffer{};
  std::vector<std::span<const LemmaExample>> misranked;
  const auto same_form = [](const auto& a, const auto& b) {
    return std::ranges::equal(a.form, b.form, {}, &text::Character::cased, &text::Character::cased);
  };
  for (const auto all : examples | std::views::chunk_by(same_form)) {
    const auto wanted = std::span(all).first(std::min(all.size(), soon));
    std::array<std::string_view, soon> lemmas;
    ranker.rank(wanted.front().form, lemmas, buffer.data());
    const auto is_ranked = [&](const LemmaExample& example) {
      return std::ranges::contains(lemmas, example.spelled_lemma);
    };
    if (lemmas.front() != wanted.front().spelled_lemma || !std::ranges::all_of(wanted, is_ranked))
      misranked.push_back(wanted);
  }
  std::ranges::stable_sort(misranked, std::greater{}, [](auto wanted) { return wanted.front().count; });
  return misranked;
}

class Irregulars {
 public:
  void add(std::span<const LemmaExample> of_one_form) {
    constexpr size_t bytes_a_key = 7;
    for (const auto [rank, example] : std::views::enumerate(of_one_form)) {
      const auto [found, is_new] = numbers_.emplace(example.spelled_lemma, lemmas_.size());
      if (is_new) lemmas_.push_back(example.spelled_lemma);
      entries_[LemmaRanker::irregular_key(example.form, &text::Character::cased, rank)] = found->second;
      bytes += bytes_a_key + (is_new ? sizeof(uint32_t) + example.spelled_lemma.size() : 0);
    }
  }

  void store(fb::LemmaRankerT& table) const {
    table.irregular = make_key_table(entries_);
    table.irregular_lemmas = make_strings(lemmas_);
  }

  size_t bytes = 0;

 private:
  std::map<uint32_t, uint16_t> entries_;
  std::map<std::string_view, uint16_t> numbers_;
  std::vector<std::string> lemmas_;
};

// The second round mends capitalised forms that now get the entry of their small twin.
void add_irregulars(fb::LemmaRankerT& table, const text::Alphabet& alphabet, std::span<const LemmaExample> examples,
                    size_t most_bytes) {
  constexpr size_t bytes_within_16_bit_numbers = 600'000;
  Irregulars irregulars;
  for (int round = 0; round < 2; ++round) {
    const Packed<fb::LemmaRanker> packed(table);
    const size_t limit = std::min(most_bytes, bytes_within_16_bit_numbers) * (9 + round) / 10;
    for (const auto wanted : find_misranked(LemmaRanker(*packed, alphabet), examples))
      if (irregulars.bytes < limit) irregulars.add(wanted);
    irregulars.store(table);
  }
}

}  // namespace

std::unique_ptr<fb::LemmaRankerT> train_lemma_ranker(const text::Alphabet& alphabet,
                                                     std::span<const corpus::Sentence> train,
                                                     std::span<const WordCount> words, uint64_t seed,
                                                     size_t most_bytes) {
  Speller speller(alphabet);
  const std::vector<LemmaExample> examples = gather_examples(speller, train);
  if (examples.empty()) return nullptr;
  const size_t percent = most_bytes / 100;
  const size_t known_bytes = 35 * percent;
  auto table = std::make_unique<fb::LemmaRankerT>();
  collect_edits(examples, *table);
  table->edit_weights.resize(std::min(40 * percent, examples.size() * 32) + LemmaEdits::widest_group + 1);
  table->lemma_weights.resize(std::min(10 * percent, examples.size() * 8) + 1);
  table->known = Knowledge().cells(0);
  Irregulars().store(*table);
  train_edits(examples, folds, seed, *table);
  const Knowledge of_words = study_words(*table, alphabet, words);
  std::vector<Contest> contests;
  fb::LemmaRankerT partial = *table;
  for (size_t fold = 0; fold < folds; ++fold) {
    train_edits(examples, fold, seed, partial);
    partial.known = known_cells(of_words, examples, fold, known_bytes);
    const Packed<fb::LemmaRanker> packed(partial);
    add_contests(LemmaRanker(*packed, alphabet), examples, fold, contests);
  }
  table->known = known_cells(of_words, examples, folds, known_bytes);
  table->lemma_weights = train_lemma_weights(std::move(contests), table->lemma_weights.size(), seed);
  add_irregulars(*table, alphabet, examples, 12 * percent);
  return table;
}

}  // namespace oksa::morphs
