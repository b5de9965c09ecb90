#include "compiler/clusters/bigrams.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <ranges>
#include <unordered_map>

#include "compiler/error.h"

namespace oksa::clusters {

Neighbours::Neighbours(std::vector<uint64_t> pairs, size_t words) : starts_(words + 1) {
  std::ranges::sort(pairs);
  for (const auto same : pairs | std::views::chunk_by(std::equal_to{})) {
    items_.push_back({.word = static_cast<uint32_t>(same.front()), .count = static_cast<uint32_t>(same.size())});
    ++starts_[(same.front() >> 32) + 1];
  }
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
}

std::vector<std::string_view> split_words(std::string_view text) {
  constexpr std::string_view spaces = " \t\n\v\f\r";
  std::vector<std::string_view> tokens;
  for (size_t start = text.find_first_not_of(spaces); start != std::string_view::npos;) {
    const size_t end = std::min(text.find_first_of(spaces, start), text.size());
    tokens.push_back(text.substr(start, end - start));
    start = text.find_first_not_of(spaces, end);
  }
  return tokens;
}

Bigrams count_bigrams(std::span<const std::string_view> tokens, size_t least_count) {
  if (tokens.size() > INT32_MAX) throw Error("the text is over the limit of 2,147,483,647 words");
  struct Entry {
    uint32_t count = 0;
    uint32_t number = 0;
  };
  std::unordered_map<std::string_view, Entry> entries;
  std::vector<const Entry*> text;
  text.reserve(tokens.size());
  for (const std::string_view token : tokens) {
    Entry& entry = entries[token];
    ++entry.count;
    text.push_back(&entry);
  }
  std::erase_if(text, [&](const Entry* entry) { return entry->count < least_count; });
  std::vector<std::pair<int64_t, std::string_view>> ranked;
  for (const auto& [word, entry] : entries)
    if (entry.count >= least_count) ranked.emplace_back(-int64_t{entry.count}, word);
  std::ranges::sort(ranked);
  Bigrams bigrams;
  for (const auto [negated_count, word] : ranked) {
    entries[word].number = static_cast<uint32_t>(bigrams.words.size());
    bigrams.words.push_back(word);
    bigrams.counts.push_back(static_cast<uint32_t>(-negated_count));
  }
  const auto neighbours = [&](size_t distance) {
    std::vector<uint64_t> pairs(text.size());
    for (size_t index = 0; index < text.size(); ++index)
      pairs[index] = uint64_t{text[index]->number} << 32 | text[(index + distance) % text.size()]->number;
    return Neighbours(std::move(pairs), ranked.size());
  };
  bigrams.after = neighbours(1);
  bigrams.before = neighbours(text.size() - 1);
  return bigrams;
}

double n_log_n(uint64_t n) {
  constexpr size_t tabled = 1 << 14;
  const auto compute = [](uint64_t value) {
    return value < 2 ? 0 : static_cast<double>(value) * std::log(static_cast<double>(value));
  };
  static const std::vector<double> table(std::from_range,
                                         std::views::iota(size_t{0}, tabled) | std::views::transform(compute));
  return n < tabled ? table[n] : compute(n);
}

}  // namespace oksa::clusters
