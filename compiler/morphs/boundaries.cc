#include "compiler/morphs/boundaries.h"

#include <algorithm>
#include <bit>
#include <numeric>
#include <ranges>
#include <unordered_map>
#include <unordered_set>

#include "compiler/model/tables.h"
#include "compiler/morphs/lexicon.h"
#include "compiler/morphs/random_field.h"
#include "compiler/morphs/spelling.h"
#include "compiler/random.h"
#include "runtime/morphs/boundaries.h"

namespace oksa::morphs {
namespace {

struct Example {
  std::u32string_view word;
  Cuts cuts;
};

// All were chosen on the Hungarian and Czech development words.
struct Schedule {
  uint8_t longest_morph;
  float rate;
  int epochs;
  size_t rows_per_word;
};
constexpr Schedule refining{.longest_morph = 0, .rate = 0.1F, .epochs = 1, .rows_per_word = 3};
constexpr Schedule teaching{.longest_morph = 10, .rate = 0.2F, .epochs = 8, .rows_per_word = 256};
constexpr Schedule studying{.longest_morph = 14, .rate = 0.35F, .epochs = 6, .rows_per_word = 32};
constexpr int16_t refining_bias = 2 * Boundaries::units_per_nat;

// What the word list says of a word's gaps, after Ruokolainen, Kohonen, Virpioja and Kurimo, "Painless Semi-Supervised
// Morphological Segmentation using Conditional Random Fields".
class Evidence {
 public:
  explicit Evidence(std::span<const Analysis> words) : lexicon_(*compile_lexicon(words, {})), segmenter_(*lexicon_) {
    for (const Analysis& analysis : words) {
      const std::u32string_view word = std::u32string_view(analysis.word).substr(0, longest_word);
      count_path(prefixes_, word);
      count_path(suffixes_, word | std::views::reverse);
      for (const auto morph : morphs_of(word, analysis.cuts))
        ++morph_counts_[std::ranges::fold_left(morph, uint32_t{0}, extend)];
    }
  }

  // The word must be one of the list.
  void focus(std::u32string_view word, text::Spelling spelling) {
    word_ = word.substr(0, longest_word);
    cuts_ = segmenter_.cut(spelling);
    follow_path(prefixes_, word_, left_);
    follow_path(suffixes_, word_ | std::views::reverse, right_);
  }

  void of_cut(uint32_t position, auto add) const {
    add(extend(feature_kind(10), cuts_ >> (position - 1) & 7));
    add(extend(feature_kind(11 + (cuts_ >> position & 1)), word_[position]));
    of_branch(20, left_, position, add);
    of_branch(30, right_, static_cast<uint32_t>(word_.size()) - position, add);
  }

  [[nodiscard]] uint32_t of_morph(uint32_t start, uint32_t end) const {
    const auto found =
        morph_counts_.find(std::ranges::fold_left(word_.substr(start, end - start), uint32_t{0}, extend));
    const uint32_t edges = (start == 0 ? 1 : 0) + (end == word_.size() ? 2 : 0);
    return extend(feature_kind(40 + edges),
                  magnitude(found == morph_counts_.end() ? 0 : found->second) << 4 | std::min(end - start, 6U));
  }

 private:
  // A beginning of words, or an ending.
  struct Branch {
    uint32_t words = 0;
    uint32_t continuations = 0;
    bool is_word = false;
  };
  using Branches = std::unordered_map<uint32_t, Branch>;

  static uint32_t magnitude(uint32_t count) { return static_cast<uint32_t>(std::bit_width(count)); }

  static void count_path(Branches& branches, auto letters) {
    uint32_t hash = 0;
    Branch* branch = &branches[hash];
    for (const char32_t letter : letters) {
      Branch& next = branches[hash = extend(hash, letter)];
      if (next.words++ == 0) ++branch->continuations;
      branch = &next;
    }
    branch->is_word = true;
  }

  static void follow_path(const Branches& branches, auto letters, std::vector<Branch>& path) {
    uint32_t hash = 0;
    path = {Branch{}};
    for (const char32_t letter : letters) path.push_back(branches.at(hash = extend(hash, letter)));
  }

  // The word's own part in each count is taken out.
  static void of_branch(uint32_t kind, std::span<const Branch> path, uint32_t length, auto add) {
    const uint32_t going_on = path[length + 1].words - 1;
    const uint32_t variety = path[length].continuations - (going_on == 0 ? 1 : 0);
    add(extend(feature_kind(kind), magnitude(variety) << 4 | std::min(length, 5U)));
    add(extend(feature_kind(kind + 1), magnitude(path[length].words - 1) << 8 | magnitude(going_on)));
    add(extend(feature_kind(kind + (path[length].is_word ? 2 : 3)), std::min(length, 6U)));
  }

  Packed<fb::Segmenter> lexicon_;
  Segmenter segmenter_;
  Branches prefixes_;
  Branches suffixes_;
  std::unordered_map<uint32_t, uint32_t> morph_counts_;
  std::u32string_view word_;
  Cuts cuts_ = 0;
  std::vector<Branch> left_;
  std::vector<Branch> right_;
};

void describe(std::u32string_view word, const Schedule& schedule, Evidence* evidence, Lattice& lattice) {
  const auto spelling = characters_of(word);
  const BoundaryFeatures features(spelling);
  if (evidence != nullptr) evidence->focus(word, spelling);
  lattice.reset(features.size());
  const auto add = [&](uint32_t hash) { lattice.hashes.push_back(hash); };
  for (uint32_t start = 0; start < features.size(); ++start) {
    if (start > 0) features.of_cut(start, add);
    if (start > 0 && evidence != nullptr) evidence->of_cut(start, add);
    lattice.end_item();
    features.of_morphs(start, schedule.longest_morph, add, [&](uint32_t end) {
      if (evidence != nullptr) add(evidence->of_morph(start, end));
      lattice.end_item();
    });
  }
}

std::unique_ptr<RandomField> fit(std::vector<Example> examples, const Schedule& schedule, Evidence* evidence,
                                 uint64_t seed, size_t most_rows) {
  constexpr size_t least_rows = 16384;
  constexpr size_t ample_rows = 1 << 22;
  const size_t rows = std::min(std::clamp(examples.size() * schedule.rows_per_word, least_rows, ample_rows), most_rows);
  auto field =
      std::make_unique<RandomField>(Weights(std::max<size_t>(rows, 1), schedule.rate, Boundaries::units_per_nat));
  Random random(seed);
  Lattice lattice;
  for (int epoch = 0; epoch < schedule.epochs; ++epoch) {
    random.shuffle(examples);
    for (const auto [word, cuts] : examples) {
      describe(word, schedule, evidence, lattice);
      field->learn(lattice, cuts);
    }
  }
  return field;
}

std::unique_ptr<fb::BoundariesT> compile(std::vector<Example> examples, const Schedule& schedule, uint64_t seed,
                                         size_t most_bytes) {
  auto table = std::make_unique<fb::BoundariesT>();
  table->weights = fit(std::move(examples), schedule, nullptr, seed, most_bytes)->weights().quantised();
  table->longest_morph = schedule.longest_morph;
  return table;
}

}  // namespace

std::unique_ptr<fb::BoundariesT> refine_boundaries(std::span<const Analysis> unsupervised, uint64_t seed,
                                                   size_t most_bytes) {
  std::vector<Example> examples;
  for (const Analysis& analysis : unsupervised) examples.push_back({.word = analysis.word, .cuts = analysis.cuts});
  auto table = compile(std::move(examples), refining, seed, most_bytes);
  table->bias = refining_bias;
  return table;
}

std::unique_ptr<fb::BoundariesT> supervise_boundaries(std::span<const Analysis> unsupervised,
                                                      std::span<const Annotation> annotations, uint64_t seed,
                                                      size_t most_bytes) {
  std::vector<Example> examples;
  std::unordered_set<std::u32string_view> annotated;
  for (const Annotation& annotation : annotations) {
    annotated.insert(annotation.word);
    for (const Cuts cuts : annotation.alternatives) examples.push_back({.word = annotation.word, .cuts = cuts});
  }
  if (annotated.size() < unsupervised.size()) {
    Evidence evidence(unsupervised);
    const auto teacher = fit(examples, teaching, &evidence, seed, SIZE_MAX);
    // An annotation counts twice as much as the teacher's word.
    examples.append_range(std::vector(examples));
    Lattice lattice;
    for (const Analysis& analysis : unsupervised) {
      if (annotated.contains(analysis.word)) continue;
      describe(analysis.word, teaching, &evidence, lattice);
      examples.push_back({.word = analysis.word, .cuts = teacher->likely_cuts(lattice)});
    }
  }
  return compile(std::move(examples), studying, seed, most_bytes);
}

}  // namespace oksa::morphs
