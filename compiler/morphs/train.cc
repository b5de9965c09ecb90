#include "compiler/morphs/train.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <ranges>
#include <unordered_set>

#include "compiler/model/tables.h"
#include "compiler/morphs/boundaries.h"
#include "compiler/morphs/evaluation.h"
#include "compiler/morphs/flatcat.h"
#include "compiler/morphs/lexicon.h"
#include "compiler/morphs/spelling.h"
#include "runtime/morphs/boundaries.h"

namespace oksa::morphs {
namespace {

uint64_t dampen(uint64_t count, Counts counts) {
  if (counts == Counts::log) return static_cast<uint64_t>(std::llround(std::log2(static_cast<double>(count) + 1)));
  return counts == Counts::types ? 1 : count;
}

void add_annotated_words(std::vector<Analysis>& words, std::span<const Annotation> annotations) {
  if (annotations.empty()) return;
  std::unordered_set<std::u32string> listed(std::from_range, words | std::views::transform(&Analysis::word));
  for (const Annotation& annotation : annotations)
    if (listed.insert(annotation.word).second)
      words.push_back({.word = annotation.word, .cuts = annotation.alternatives.front()});
}

Accuracy score(const fb::SegmenterT& table, std::span<const Annotation> gold) {
  const Packed<fb::Segmenter> packed(table);
  const Segmenter segmenter(*packed);
  BoundaryScore total;
  for (const Annotation& word : gold) {
    const Cuts cuts = segmenter.cut(characters_of(word.word));
    total.add(word.alternatives, {&cuts, 1});
  }
  return total.overall();
}

// As Morfessor does without smoothing, this makes a character that is no morph the very last resort.
void forbid_novel_morphs(fb::SegmenterT& table) {
  table.novel_cost = 0;
  std::ranges::fill(table.letter_costs, UINT16_MAX);
}

std::unique_ptr<fb::SegmenterT> compile_baseline(std::span<const Analysis> words, const SegmenterOptions& options) {
  auto table = compile_lexicon(words, options.forced, options.most_bytes);
  if (!options.novel_morphs) forbid_novel_morphs(*table);
  return table;
}

double mean_morph_length(std::span<const Analysis> words) {
  double letters = 0;
  for (const Analysis& word : words) letters += static_cast<double>(word.word.size());
  return letters / static_cast<double>(words.size()) / (mean_cuts(words) + 1);
}

size_t lexicon_size(std::span<const Analysis> words) {
  std::unordered_set<std::u32string_view> morphs;
  for (const Analysis& word : words) morphs.insert_range(morphs_of(word.word, word.cuts));
  return morphs.size();
}

std::function<double(std::span<const Analysis>)> make_steering(const SegmenterOptions& options) {
  if (options.morph_length > 0)
    return [&](auto words) { return shortfall(options.morph_length, mean_morph_length(words)); };
  if (options.lexicon_size > 0)
    return [&](auto words) {
      return shortfall(static_cast<double>(options.lexicon_size), static_cast<double>(lexicon_size(words)));
    };
  if (!options.dev.empty() && options.method != Method::boundaries) {
    return [&](auto words) {
      const Accuracy accuracy = score(*compile_baseline(words, options), options.dev);
      return shortfall(accuracy.recall, accuracy.precision);
    };
  }
  return nullptr;
}

Baseline run_baseline(std::vector<Analysis> words, const SegmenterOptions& options) {
  if (options.already_cut) return {.analyses = std::move(words)};
  for (Analysis& word : words) word.count = dampen(word.count, options.counts);
  const BaselineOptions settings{
      .corpus_weight = options.corpus_weight > 0 ? options.corpus_weight : 1,
      .forced = options.forced,
      // The boundary model's teacher must learn how far to trust cuts that no annotation has guided.
      .annotations = options.method == Method::boundaries ? std::span<const Annotation>() : options.annotations,
      .annotation_weight = options.annotation_weight,
      .seed = options.seed,
      .steer = make_steering(options)};
  const bool is_free = options.method != Method::baseline && options.corpus_weight == 0 && !settings.steer;
  return is_free ? train_productive_baseline(std::move(words), settings) : train_baseline(std::move(words), settings);
}

void tune_bias(fb::SegmenterT& table, std::span<const Annotation> dev) {
  constexpr int step = Boundaries::units_per_nat / 4;
  constexpr int most_steps = 12;
  const int16_t usual = table.boundaries->bias;
  std::tuple best(0.0, 0, usual);
  for (int steps = -most_steps; steps <= most_steps; ++steps) {
    table.boundaries->bias = static_cast<int16_t>(usual + (steps * step));
    best = std::max(best, {score(table, dev).f(), -std::abs(steps), table.boundaries->bias});
  }
  table.boundaries->bias = std::get<int16_t>(best);
}

std::unique_ptr<fb::SegmenterT> train_boundaries(std::span<const Analysis> words, const SegmenterOptions& options) {
  auto table = compile_lexicon({}, options.forced);
  table->boundaries = options.annotations.empty()
                          ? refine_boundaries(words, options.seed, options.most_bytes)
                          : supervise_boundaries(words, options.annotations, options.seed, options.most_bytes);
  if (!options.dev.empty()) tune_bias(*table, options.dev);
  return table;
}

// Adds the annotated words that the table still gets wrong, under the key of this form.
void give_words(fb::SegmenterT& table, std::span<const Annotation> annotations, char32_t text::Character::* form) {
  const Packed<fb::Segmenter> packed(table);
  const Segmenter segmenter(*packed);
  std::map<uint64_t, Cuts> given;
  for (const fb::GivenWord& word : table.given)
    given[uint64_t{word.key_high()} << 32 | word.key_low()] = Cuts{word.cuts_high()} << 32 | word.cuts_low();
  for (const Annotation& word : annotations) {
    const auto spelling = characters_of(word.word, word.cased);
    if (!std::ranges::contains(word.alternatives, segmenter.cut(spelling)))
      given[Segmenter::key(spelling, form)] = word.alternatives.front();
  }
  table.given.clear();
  for (const auto [key, cuts] : given) table.given.emplace_back(key >> 32, key, cuts >> 32, cuts);
}

// An entry also serves its word in another case and with punctuation around it, which may be annotated otherwise. Each
// round under the words' own case mends those; the longest chain is from `word` through `Word` to `Word.`.
void give_annotated_words(fb::SegmenterT& table, std::span<const Annotation> annotations) {
  give_words(table, annotations, &text::Character::folded);
  for (int round = 0; round < 3; ++round) give_words(table, annotations, &text::Character::cased);
}

}  // namespace

TrainedSegmenter train_segmenter(std::vector<Analysis> words, const SegmenterOptions& options) {
  add_annotated_words(words, options.annotations);
  TrainedSegmenter trained{.baseline = run_baseline(std::move(words), options)};
  std::vector<Analysis>& analyses = trained.baseline.analyses;
  if (options.method == Method::boundaries) trained.table = train_boundaries(analyses, options);
  if (options.method == Method::baseline) trained.table = compile_baseline(analyses, options);
  if (options.method == Method::flatcat) {
    std::vector<Analysis> refined = analyses;
    trained.table = train_flatcat(refined, {.corpus_weight = trained.baseline.corpus_weight,
                                            .perplexity_threshold = options.perplexity_threshold,
                                            .forced = options.forced,
                                            .annotations = options.annotations});
  }
  if (!options.annotations.empty()) give_annotated_words(*trained.table, options.annotations);
  return trained;
}

}  // namespace oksa::morphs
