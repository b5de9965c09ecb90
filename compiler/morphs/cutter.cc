#include "compiler/morphs/cutter.h"

#include <algorithm>
#include <bit>
#include <ranges>
#include <utility>

#include "compiler/morphs/formats.h"
#include "runtime/morphs/boundaries.h"

namespace oksa::morphs {
namespace {

// Calls `visit(start, end, nats)` for each morph that the word's core could have, in order of start.
void price_morphs(const fb::Segmenter& table, text::Spelling word, const Segmenter::Core& core, auto visit) {
  if (table.boundaries() != nullptr) {
    const BoundaryFeatures features(word.subspan(core.start, core.size));
    Boundaries(*table.boundaries()).score_morphs(features, [&](uint32_t start, uint32_t end, double score) {
      visit(start, end, -score / Boundaries::units_per_nat);
    });
    return;
  }
  const Trie trie(*table.morphs());
  for (uint32_t start = 0; start < core.size; ++start) {
    std::array<double, longest_word + 1> costs{};
    costs[start] = table.novel_cost();
    for (uint32_t end = start + 1; end <= core.size; ++end)
      costs[end] = costs[end - 1] + table.letter_costs()->Get(core.labels[end - 1]);
    trie.walk(core.labels.data(), start, core.size, [&](uint32_t end, uint32_t node) {
      if (trie.value(node) != 0) costs[end] = std::min<double>(costs[end], table.costs()->Get(trie.value(node)));
    });
    for (uint32_t end = start + 1; end <= core.size; ++end) visit(start, end, costs[end] / Segmenter::units_per_nat);
  }
}

using Paths = std::vector<std::pair<double, Cuts>>;

// Paths that the rules make the same count once.
void keep_cheapest(Paths& paths, size_t count) {
  std::ranges::sort(paths, {}, [](auto path) { return std::pair(path.second, path.first); });
  paths.erase(std::ranges::unique(paths, {}, &Paths::value_type::second).begin(), paths.end());
  std::ranges::sort(paths);
  paths.resize(std::min(paths.size(), count));
}

}  // namespace

Cutter::Cutter(std::span<const fb::Model* const> models, size_t votes)
    : alphabet_(*models.front()->text()->alphabet()), votes_(votes) {
  for (const fb::Model* model : models)
    voters_.push_back(
        {model->segmenter(), Segmenter(*model->segmenter()), Speller(text::Alphabet(*model->text()->alphabet()))});
}

std::span<const std::string_view> Cutter::cut(std::string_view word) {
  offsets_.clear();
  for (Voter& voter : voters_) {
    const text::Spelling spelling = voter.speller.spell(word);
    for_each_offset(spelling, voter.segmenter.cut(spelling), [&](size_t offset) { offsets_.push_back(offset); });
  }
  std::ranges::sort(offsets_);
  morphs_.clear();
  size_t start = 0;
  for (const auto votes : offsets_ | std::views::chunk_by(std::equal_to{})) {
    if (votes.size() < votes_) continue;
    morphs_.push_back(word.substr(start, votes.front() - start));
    start = votes.front();
  }
  morphs_.push_back(word.substr(start));
  return morphs_;
}

// A morph that the rules or an annotation made takes the category of the stretch that it starts in.
std::vector<std::string_view> Cutter::tags(std::string_view word) {
  Voter& voter = voters_.front();
  if (voters_.size() > 1 || voter.table->categories() == nullptr) return std::vector<std::string_view>(morphs_.size());
  const text::Spelling spelling = voter.speller.spell(word);
  const Segmenter::Core core = voter.segmenter.core(spelling);
  Tagged tagged{.categories = {Category::stem}};
  if (core.size > 0)
    tagged = Categories(*voter.table->categories(), Trie(*voter.table->morphs())).tag({core.labels.data(), core.size});
  merge_non_morphs(tagged, core.size);
  std::vector<std::string_view> tags;
  uint32_t stretch = 0;
  for (const std::string_view morph : morphs_) {
    for (uint32_t index = stretch;
         index < core.size && spelling[core.start + index].start <= morph.data() - word.data(); ++index)
      if ((tagged.cuts >> index & 1) != 0) stretch = index;
    tags.push_back(category_tags[std::to_underlying(tagged.categories[stretch])]);
  }
  return tags;
}

std::vector<Cutter::Ranked> Cutter::n_best(std::string_view word, size_t count) {
  Voter& voter = voters_.front();
  const text::Spelling spelling = voter.speller.spell(word);
  const Segmenter::Core core = voter.segmenter.core(spelling);
  std::vector<Paths> paths(core.size + 1);
  paths[0] = {{0, core.apply(0)}};
  price_morphs(*voter.table, spelling, core, [&](uint32_t start, uint32_t end, double cost) {
    if (end == start + 1) keep_cheapest(paths[start], count);
    for (const auto [before, cuts] : paths[start])
      paths[end].emplace_back(before + cost, cuts | core.apply(Cuts{1} << start));
  });
  Paths& best = paths.back();
  // What `cut` says comes first, though it may be an annotation or one of a tie.
  best.emplace_back(std::ranges::min(best).first, voter.segmenter.cut(spelling));
  const Cuts first = best.back().second;
  keep_cheapest(best, SIZE_MAX);
  std::ranges::stable_partition(best, [&](auto path) { return path.second == first; });
  std::vector<Ranked> ranked;
  for (const auto [cost, cuts] : best | std::views::take(count))
    ranked.push_back({pieces_of(word, spelling, cuts), cost});
  return ranked;
}

}  // namespace oksa::morphs
