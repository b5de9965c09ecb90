#include "compiler/morphs/flatcat.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <ranges>
#include <unordered_map>

#include "compiler/model/tables.h"
#include "compiler/morphs/category_model.h"
#include "compiler/morphs/entropy.h"
#include "compiler/morphs/lexicon.h"
#include "compiler/morphs/spelling.h"

namespace oksa::morphs {
namespace {

using MorphIds = CategoryModel::MorphIds;

// Rewrites one run of morphs as another in all the words that have it, where that shortens the description.
class Search {
 public:
  Search(std::span<const Analysis> words, const std::vector<bool>& fixed, const FlatCatOptions& options)
      : words_(words), fixed_(&fixed), options_(&options), model_(words, options.perplexity_threshold) {
    const auto morphs = static_cast<double>(model_.morphs.size());
    double total = morphs;
    double tokens = 0;
    for (const auto& morph : model_.morphs) {
      for (const char32_t letter : morph.spelling) ++letter_costs_[letter];
      total += static_cast<double>(morph.spelling.size());
      tokens += morph.count;
    }
    for (double& cost : letter_costs_ | std::views::values) cost = std::log(total / cost);
    entry_cost_ = std::log(total / (morphs * morphs)) + std::log(tokens / morphs);
  }

  // Shortest first, and only where one half is a morph already.
  void split_morphs() {
    std::vector<std::pair<MorphIds, std::vector<size_t>>> runs(std::from_range, index_runs(1));
    std::ranges::stable_sort(runs, {}, [&](const auto& run) { return model_.morphs[run.first[0]].spelling.size(); });
    for (const auto& [whole, users] : runs) {
      const std::u32string_view spelling = model_.morphs[whole[0]].spelling;
      std::pair<double, MorphIds> best;
      for (size_t middle = 1; middle < spelling.size(); ++middle) {
        const MorphIds halves{model_.find_or_add(spelling.substr(0, middle)),
                              model_.find_or_add(spelling.substr(middle))};
        if (model_.morphs[halves[0]].count + model_.morphs[halves[1]].count == 0) continue;
        best = std::min(best, {cost_change(users, whole, halves), halves});
      }
      if (best.first < 0) apply(users, whole, best.second);
    }
  }

  // Commonest pairs first.
  void join_morphs() {
    std::vector<std::pair<MorphIds, std::vector<size_t>>> runs(std::from_range, index_runs(2));
    std::ranges::stable_sort(runs, std::greater{}, [](const auto& run) { return run.second.size(); });
    for (const auto& [halves, users] : runs) {
      const auto left = model_.morphs[halves[0]];
      const auto right = model_.morphs[halves[1]];
      if (options_->forced.contains(left.spelling.back()) || options_->forced.contains(right.spelling.front()))
        continue;
      const std::u32string joined = std::u32string(left.spelling).append(right.spelling);
      const std::u32string_view word = words_[users.front()].word;
      const auto uses = static_cast<double>(users.size());
      const MorphIds whole{model_.find_or_add(word.substr(word.find(joined), joined.size()),
                                              std::min(left.left_perplexity, uses),
                                              std::min(right.right_perplexity, uses))};
      if (cost_change(users, halves, whole) < 0) apply(users, halves, whole);
    }
  }

  [[nodiscard]] Cuts cuts(size_t word) const {
    Cuts cuts = 0;
    size_t start = 0;
    for (const uint32_t morph : model_.words[word]) {
      cuts |= Cuts{1} << start;
      start += model_.morphs[morph].spelling.size();
    }
    return cuts & ~Cuts{1};
  }

 private:
  [[nodiscard]] std::map<MorphIds, std::vector<size_t>> index_runs(size_t length) const {
    std::map<MorphIds, std::vector<size_t>> runs;
    for (size_t word = 0; word < words_.size(); ++word) {
      if ((*fixed_)[word]) continue;
      for (const auto run : model_.words[word] | std::views::slide(length)) {
        auto& users = runs[MorphIds(std::from_range, run)];
        if (users.empty() || users.back() != word) users.push_back(word);
      }
    }
    return runs;
  }

  // Leaves the result in `rewritten_`, and returns how many times the run occurs in the corpus through this word.
  double rewrite(size_t word, const MorphIds& from, const MorphIds& to) {
    double uses = 0;
    rewritten_.clear();
    for (std::span<const uint32_t> rest = model_.words[word]; !rest.empty();) {
      const bool matches = std::ranges::starts_with(rest, from);
      rewritten_.append_range(matches ? to : rest.first(1));
      rest = rest.subspan(matches ? from.size() : 1);
      uses += matches ? static_cast<double>(words_[word].count) : 0;
    }
    return uses;
  }

  // Returns the change in cost.
  double change_counts(const MorphIds& run, double change) {
    double cost = 0;
    for (const uint32_t id : run) {
      auto& morph = model_.morphs[id];
      const double before = std::exchange(morph.count, morph.count + change);
      cost += options_->corpus_weight * (change + x_log_x(before) - x_log_x(morph.count));
      if ((before == 0) == (morph.count == 0)) continue;
      double entry = entry_cost_;
      for (const char32_t letter : morph.spelling) entry += letter_costs_.at(letter);
      cost += before == 0 ? entry : -entry;
    }
    return cost;
  }

  double cost_change(std::span<const size_t> users, const MorphIds& from, const MorphIds& to) {
    double uses = 0;
    double cost = 0;
    for (const size_t word : users) {
      uses += rewrite(word, from, to);
      const double change = model_.tagging_cost(rewritten_) - model_.tagging_cost(model_.words[word]);
      cost += options_->corpus_weight * static_cast<double>(words_[word].count) * change;
    }
    cost += change_counts(from, -uses) + change_counts(to, uses);
    change_counts(to, -uses);
    change_counts(from, uses);
    return cost;
  }

  void apply(std::span<const size_t> users, const MorphIds& from, const MorphIds& to) {
    for (const size_t word : users) {
      const double uses = rewrite(word, from, to);
      change_counts(from, -uses);
      change_counts(to, uses);
      model_.words[word] = rewritten_;
    }
  }

  std::span<const Analysis> words_;
  const std::vector<bool>* fixed_;
  const FlatCatOptions* options_;
  CategoryModel model_;
  std::unordered_map<char32_t, double> letter_costs_;
  double entry_cost_;  // Of a morph's end and count in the lexicon.
  MorphIds rewritten_;
};

uint8_t to_cost(double nats) {
  if (std::isinf(nats)) return Categories::never;
  return static_cast<uint8_t>(std::clamp(std::round(nats * Categories::units_per_nat), 0.0, Categories::never - 1.0));
}

std::unique_ptr<fb::SegmenterT> compile(std::span<const Analysis> words, const FlatCatOptions& options) {
  const CategoryModel model(words, options.perplexity_threshold);
  auto table = compile_lexicon(words, options.forced);
  const Packed<fb::Trie> packed(*table->morphs);
  const Trie trie(*packed);
  table->categories = std::make_unique<fb::CategoriesT>();
  table->categories->transitions.assign_range(model.transitions | std::views::join | std::views::transform(to_cost));
  auto& emissions = table->categories->emissions;
  emissions.assign(table->morphs->nodes.size() * Categories::count, Categories::never);
  for (const auto& morph : model.morphs) {
    const std::vector labels(
        std::from_range, morph.spelling | std::views::transform([&](char32_t letter) { return trie.label(letter); }));
    trie.walk(labels.data(), 0, static_cast<uint32_t>(labels.size()), [&](size_t end, size_t node) {
      for (size_t tag = 0; tag < Categories::count && end == labels.size(); ++tag)
        emissions[(node * Categories::count) + tag] = to_cost(morph.costs[tag] - std::log(morph.count));
    });
  }
  return table;
}

void resegment(std::span<Analysis> words, const std::vector<bool>& fixed, const FlatCatOptions& options) {
  const Packed<fb::Segmenter> table(*compile(words, options));
  const Segmenter segmenter(*table);
  const Categories categories(*table->categories(), Trie(*table->morphs()));
  for (const auto& [word, is_fixed] : std::views::zip(words, fixed)) {
    const Segmenter::Core core = segmenter.core(characters_of(word.word));
    if (!is_fixed && core.size == word.word.size())
      word.cuts = core.apply(categories.tag({core.labels.data(), core.size}).cuts);
  }
}

std::vector<bool> fix_annotated(std::span<Analysis> words, std::span<const Annotation> annotations) {
  std::unordered_map<std::u32string_view, Cuts> given;
  for (const Annotation& annotation : annotations) given.emplace(annotation.word, annotation.alternatives.front());
  std::vector<bool> fixed;
  for (Analysis& word : words) {
    fixed.push_back(given.contains(word.word));
    if (fixed.back()) word.cuts = given[word.word];
  }
  return fixed;
}

}  // namespace

std::unique_ptr<fb::SegmenterT> train_flatcat(std::vector<Analysis>& words, const FlatCatOptions& given_options) {
  constexpr int epochs = 2;
  constexpr double words_per_perplexity = 2000;
  FlatCatOptions options = given_options;
  if (options.perplexity_threshold == 0)
    options.perplexity_threshold = std::max(5.0, static_cast<double>(words.size()) / words_per_perplexity);
  const std::vector<bool> fixed = fix_annotated(words, options.annotations);
  for (int epoch = 0; epoch < epochs; ++epoch) {
    for (const auto operation : {&Search::split_morphs, &Search::join_morphs}) {
      Search search(words, fixed, options);
      (search.*operation)();
      for (size_t word = 0; word < words.size(); ++word) words[word].cuts = search.cuts(word);
    }
    resegment(words, fixed, options);
  }
  return compile(words, options);
}

}  // namespace oksa::morphs
