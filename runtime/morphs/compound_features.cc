#include "runtime/morphs/compound_features.h"

#include <algorithm>

namespace oksa::morphs {

CompoundFeatures::CompoundFeatures(text::Spelling lemma, const KnownWords& known)
    : size_(static_cast<uint32_t>(std::min<size_t>(lemma.size(), longest_word))) {
  for (uint32_t index = 0; index < size_; ++index)
    padded_[reach + index] = lemma[index].kind == text::Kind::digit ? U'0' : lemma[index].folded;
  find_known_words(known);
}

void CompoundFeatures::find_known_words(const KnownWords& known) {
  constexpr uint32_t shortest_link = 3 << KnownWords::fact_bits;
  for (uint32_t start = 0; start + shortest_known <= size_; ++start) {
    const bool follows_words = start == 0 || gaps_[start].prefix >= shortest_link || padded_[reach + start - 1] == U'-';
    uint32_t hash = extend(0, padded_[reach + start]);
    for (uint32_t end = start + shortest_known; end <= std::min(size_, start + longest_known); ++end) {
      hash = extend(hash, padded_[reach + end - 1]);
      const uint32_t facts = known.facts(hash);
      if (facts == 0) continue;
      const auto word = static_cast<uint8_t>((end - start) << KnownWords::fact_bits | facts);
      gaps_[end].ending = std::max(gaps_[end].ending, word);
      if (follows_words) gaps_[end].prefix = std::max(gaps_[end].prefix, word);
      if (end == size_) gaps_[start].suffix = word;
      gaps_[start].starting = word;
    }
    // A word that is only in the word list may itself be a compound.
    const uint8_t longest = gaps_[start].starting;
    for (uint32_t gap = start + 1; gap < start + (longest >> KnownWords::fact_bits); ++gap)
      gaps_[gap].across = std::max(gaps_[gap].across, longest);
  }
}

CompoundFeatures::Rows CompoundFeatures::rows(uint32_t position, uint32_t row_count) const {
  Rows rows;
  uint32_t used = 0;
  const auto add = [&](uint32_t hash) { rows[used++] = scale_down(hash, row_count); };
  const auto add_value = [&](uint32_t value) { add(extend(feature_kind(used + 3), value)); };
  const char32_t* const after = &padded_[reach + position];
  uint32_t left = feature_kind(1);
  uint32_t right = feature_kind(2);
  for (uint32_t distance = 0; distance < reach; ++distance) {
    left = extend(left, *(after - 1 - distance));
    right = extend(right, after[distance]);
    add(left);
    add(right);
    if (distance < 2) add(extend(left, right));
  }
  const Gap& gap = gaps_[position];
  const auto length = [](uint32_t word) { return std::min<uint32_t>(word >> KnownWords::fact_bits, 7); };
  const auto facts = [](uint32_t word) { return word & KnownWords::fact_mask; };
  const auto both = [&](uint32_t word) { return length(word) << 4 | facts(word); };
  add_value(both(gap.ending));
  add_value(both(gap.starting));
  add_value(both(gap.prefix));
  add_value(both(gap.suffix));
  add_value(both(gap.across));
  add_value(length(gap.prefix) << 4 | length(gap.suffix));
  add_value(facts(gap.prefix) << 4 | facts(gap.starting));
  add_value(length(gap.ending) << 8 | length(gap.starting) << 4 | length(gap.across));
  add_value(std::min<uint32_t>(position, 7) << 4 | std::min<uint32_t>(size_ - position, 7));
  return rows;
}

}  // namespace oksa::morphs
