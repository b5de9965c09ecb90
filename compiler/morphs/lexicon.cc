#include "compiler/morphs/lexicon.h"

#include <algorithm>
#include <cmath>
#include <ranges>
#include <set>
#include <unordered_map>
#include <vector>

#include "compiler/morphs/trie_builder.h"

namespace oksa::morphs {
namespace {

struct Morph {
  std::u32string_view spelling;
  double count;
};

// Commonest first.
std::vector<Morph> count_morphs(std::span<const Analysis> analyses) {
  std::unordered_map<std::u32string_view, double> counts;
  for (const Analysis& analysis : analyses)
    for (const auto morph : morphs_of(std::u32string_view(analysis.word).substr(0, longest_word), analysis.cuts))
      counts[morph] += static_cast<double>(analysis.count);
  std::vector<Morph> morphs;
  morphs.reserve(counts.size());
  for (const auto& [spelling, count] : counts) morphs.push_back({.spelling = spelling, .count = count});
  std::ranges::sort(morphs, {},
                    [](const Morph& morph) { return std::tuple(-morph.count, morph.spelling.size(), morph.spelling); });
  return morphs;
}

uint16_t morph_cost(double probability) {
  return static_cast<uint16_t>(std::clamp(std::round(-std::log(probability) * Segmenter::units_per_nat), 0.0, 65535.0));
}

// Gives each morph an index into `costs`. There are few distinct counts, so costs that share an index are very close.
std::vector<TrieEntry> index_costs(std::span<const Morph> morphs, double events, std::vector<uint16_t>& costs) {
  for (int tolerance = 0;; ++tolerance) {
    std::vector<TrieEntry> entries;
    costs = {0};
    for (const Morph& morph : morphs) {
      const uint16_t cost = morph_cost(morph.count / events);
      if (entries.empty() || cost > costs.back() + tolerance) costs.push_back(cost);
      entries.push_back({.spelling = morph.spelling, .value = static_cast<uint8_t>(costs.size() - 1)});
    }
    if (costs.size() > Segmenter::cost_count) continue;
    costs.resize(Segmenter::cost_count);
    return entries;
  }
}

// A novel morph is as rare as one seen once, and must be spelled out besides.
void price_novel_morphs(std::span<const Morph> morphs, double events, std::u32string_view letters,
                        fb::SegmenterT& table) {
  std::unordered_map<char32_t, double> counts;
  const auto endings = static_cast<double>(morphs.size() + 1);
  double total = endings;
  for (const Morph& morph : morphs) {
    for (const char32_t letter : morph.spelling) ++counts[letter];
    total += static_cast<double>(morph.spelling.size());
  }
  table.novel_cost = morph_cost(endings / total / events);
  table.letter_costs = {morph_cost(1 / total)};
  for (const char32_t letter : letters) table.letter_costs.push_back(morph_cost(std::max(counts[letter], 1.0) / total));
}

}  // namespace

std::unique_ptr<fb::SegmenterT> compile_lexicon(std::span<const Analysis> analyses, std::u32string_view forced,
                                                size_t most_bytes) {
  constexpr size_t table_bytes = 128;
  const std::vector<Morph> morphs = count_morphs(analyses);
  double events = 1;
  for (const Morph& morph : morphs) events += morph.count;
  for (const Analysis& analysis : analyses) events += static_cast<double>(analysis.count);
  auto table = std::make_unique<fb::SegmenterT>();
  table->forced_labels = static_cast<uint16_t>(std::set(std::from_range, forced).size());
  std::vector<TrieEntry> entries = index_costs(morphs, events, table->costs);
  while (true) {
    BuiltTrie trie = make_trie(entries, forced);
    price_novel_morphs(morphs, events, trie.letters, *table);
    table->morphs = std::move(trie.table);
    const size_t bytes = size_in_bytes(*table->morphs) + table_bytes +
                         ((table->costs.size() + table->letter_costs.size()) * sizeof(uint16_t));
    if (bytes <= most_bytes || entries.empty()) return table;
    // Rare morphs are long, so the size falls faster than their number.
    entries.resize(static_cast<size_t>(static_cast<double>(entries.size()) * 0.995 *
                                       std::pow(static_cast<double>(most_bytes) / static_cast<double>(bytes), 0.6)));
  }
}

}  // namespace oksa::morphs
