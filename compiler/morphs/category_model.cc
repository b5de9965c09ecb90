#include "compiler/morphs/category_model.h"

#include <algorithm>
#include <cmath>
#include <ranges>
#include <utility>

namespace oksa::morphs {
namespace {

constexpr auto prefix = std::to_underlying(Category::prefix);
constexpr auto suffix = std::to_underlying(Category::suffix);
constexpr uint32_t edge = Categories::edge;

double sigmoid(double x) { return 1 / (1 + std::exp(-x)); }

// A word is not empty, does not start with a suffix or end in a prefix, and has something between the two.
bool is_allowed(uint32_t from, uint32_t to) { return (from != edge && from != prefix) || (to != edge && to != suffix); }

// For sorted pairs of a morph and a neighbour, sets the perplexity of each morph's neighbours.
void set_perplexities(std::vector<std::pair<uint32_t, uint32_t>> pairs, auto set) {
  std::ranges::sort(pairs);
  for (const auto uses : pairs | std::views::chunk_by([](auto a, auto b) { return a.first == b.first; })) {
    double entropy = 0;
    for (const auto same : uses | std::views::chunk_by(std::equal_to{})) {
      const double share = static_cast<double>(same.size()) / static_cast<double>(uses.size());
      entropy -= share * std::log(share);
    }
    set(uses.front().first, std::exp(entropy));
  }
}

}  // namespace

CategoryModel::CategoryModel(std::span<const Analysis> analyses, double perplexity_threshold)
    : perplexity_threshold_(perplexity_threshold) {
  constexpr int tagging_rounds = 3;
  totals_.fill(1);
  for (const Analysis& analysis : analyses) {
    MorphIds& word = words.emplace_back();
    for (const auto morph : morphs_of(std::u32string_view(analysis.word).substr(0, longest_word), analysis.cuts)) {
      word.push_back(find_or_add(morph));
      morphs[word.back()].count += static_cast<double>(analysis.count);
    }
  }
  measure_perplexities();
  for (const Morph& morph : morphs)
    for (auto [total, share] : std::views::zip(totals_, std::views::all(category_shares(morph))))
      total += share * morph.count;
  for (Morph& morph : morphs) price(morph);
  set_transitions({});
  std::vector<uint32_t> tags;
  for (int round = 0; round < tagging_rounds; ++round) {
    Transitions counts{};
    for (const auto& [word, analysis] : std::views::zip(words, analyses)) {
      tagging_cost(word, &tags);
      uint32_t from = edge;
      for (const uint32_t tag : tags) counts[std::exchange(from, tag)][tag] += static_cast<double>(analysis.count);
      counts[from][edge] += static_cast<double>(analysis.count);
    }
    set_transitions(counts);
  }
}

uint32_t CategoryModel::find_or_add(std::u32string_view spelling, double left_perplexity, double right_perplexity) {
  const auto [found, is_new] = ids_.emplace(spelling, static_cast<uint32_t>(morphs.size()));
  if (is_new)
    price(morphs.emplace_back(
        Morph{.spelling = spelling, .left_perplexity = left_perplexity, .right_perplexity = right_perplexity}));
  return found->second;
}

// Only the word's edge and neighbours that are long enough to be stems count.
void CategoryModel::measure_perplexities() {
  constexpr size_t shortest_neighbour = 4;
  constexpr uint32_t word_edge = UINT32_MAX;
  std::vector<std::pair<uint32_t, uint32_t>> lefts;
  std::vector<std::pair<uint32_t, uint32_t>> rights;
  for (const MorphIds& word : words) {
    lefts.emplace_back(word.front(), word_edge);
    rights.emplace_back(word.back(), word_edge);
    for (const auto [left, right] : word | std::views::pairwise) {
      if (morphs[left].spelling.size() >= shortest_neighbour) lefts.emplace_back(right, left);
      if (morphs[right].spelling.size() >= shortest_neighbour) rights.emplace_back(left, right);
    }
  }
  set_perplexities(std::move(lefts), [&](uint32_t morph, double value) { morphs[morph].left_perplexity = value; });
  set_perplexities(std::move(rights), [&](uint32_t morph, double value) { morphs[morph].right_perplexity = value; });
}

// A prefix precedes many morphs, a suffix follows many, a stem is long, and a non-morph is none of these.
CategoryModel::Costs CategoryModel::category_shares(const Morph& morph) const {
  constexpr double least_share = 1e-9;
  const double slope = 10 / perplexity_threshold_;
  Costs shares{sigmoid(slope * (morph.right_perplexity - perplexity_threshold_)),
               sigmoid(2 * (static_cast<double>(morph.spelling.size()) - 3)),
               sigmoid(slope * (morph.left_perplexity - perplexity_threshold_))};
  const double non_morph = (1 - shares[0]) * (1 - shares[1]) * (1 - shares[2]);
  const double scale = (1 - non_morph) / ((shares[0] * shares[0]) + (shares[1] * shares[1]) + (shares[2] * shares[2]));
  for (double& share : shares) share = std::max(share * share * scale, least_share);
  shares.back() = std::max(non_morph, least_share);
  return shares;
}

void CategoryModel::price(Morph& morph) const {
  const Costs shares = category_shares(morph);
  for (uint32_t category = 0; category < Categories::count; ++category)
    morph.costs[category] = std::log(totals_[category] / shares[category]);
}

void CategoryModel::set_transitions(const Transitions& counts) {
  for (uint32_t from = 0; from < Categories::states; ++from) {
    double total = 0;
    for (uint32_t to = 0; to < Categories::states; ++to) total += is_allowed(from, to) ? counts[from][to] + 1 : 0;
    for (uint32_t to = 0; to < Categories::states; ++to)
      transitions[from][to] = is_allowed(from, to) ? std::log(total / (counts[from][to] + 1)) : INFINITY;
  }
}

double CategoryModel::tagging_cost(std::span<const uint32_t> word, std::vector<uint32_t>* tags) const {
  std::array<Costs, longest_word> paths;
  // The cheapest way to follow the morph at `index` with state `to`, and that morph's tag on it.
  const auto leave = [&](size_t index, uint32_t to) {
    std::pair<double, uint32_t> best(INFINITY, 0);
    for (uint32_t from = 0; from < Categories::count; ++from)
      if (const double cost = paths[index][from] + transitions[from][to]; cost < best.first) best = {cost, from};
    return best;
  };
  for (size_t index = 0; index < word.size(); ++index)
    for (uint32_t tag = 0; tag < Categories::count; ++tag)
      paths[index][tag] =
          (index == 0 ? transitions[edge][tag] : leave(index - 1, tag).first) + morphs[word[index]].costs[tag];
  if (tags != nullptr) {
    tags->resize(word.size());
    uint32_t next = edge;
    for (size_t index = word.size(); index-- > 0;) (*tags)[index] = next = leave(index, next).second;
  }
  return leave(word.size() - 1, edge).first;
}

}  // namespace oksa::morphs
