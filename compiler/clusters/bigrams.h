// The words of a text and how often each follows each.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace oksa::clusters {

struct Neighbour {
  uint32_t word;
  uint32_t count;
};

class Neighbours {
 public:
  Neighbours() = default;
  // Each pair is a word in the high half, and its neighbour in the low.
  Neighbours(std::vector<uint64_t> pairs, size_t words);

  std::span<const Neighbour> operator[](size_t word) const {
    return std::span(items_).subspan(starts_[word], starts_[word + 1] - starts_[word]);
  }

 private:
  std::vector<Neighbour> items_;
  std::vector<size_t> starts_;
};

// The last token is followed by the first, so a word has as many neighbours on each side as its count.
struct Bigrams {
  std::vector<std::string_view> words;  // Commonest first.
  std::vector<uint32_t> counts;
  Neighbours before;
  Neighbours after;
};

// The runs between ASCII spaces.
std::vector<std::string_view> split_words(std::string_view text);

// Words rarer than `least_count` are left out of the text.
Bigrams count_bigrams(std::span<const std::string_view> tokens, size_t least_count);

// n log n, which all of the likelihood is made of.
double n_log_n(uint64_t n);

}  // namespace oksa::clusters
