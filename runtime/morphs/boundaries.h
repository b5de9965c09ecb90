// Cuts a word by a linear model of the letters around each gap and of the morphs between them: a semi-Markov
// conditional random field (Sarawagi and Cohen).
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "runtime/hash.h"
#include "runtime/morphs/cuts.h"
#include "runtime/text/character.h"
#include "schema/morphs_generated.h"

namespace oksa::morphs {

// A word's features, as hashes.
class BoundaryFeatures {
 public:
  explicit BoundaryFeatures(text::Spelling word)
      : size_(static_cast<uint32_t>(std::min<size_t>(word.size(), longest_word))) {
    for (uint32_t index = 0; index < size_; ++index) padded_[reach + index] = word[index].folded;
  }

  [[nodiscard]] uint32_t size() const { return size_; }

  // Calls `add(hash)` for each feature of a cut before the character at `position`.
  void of_cut(uint32_t position, auto add) const {
    const char32_t* const after = &padded_[reach + position];
    std::array<uint32_t, reach + 1> left{feature_kind(1)};
    std::array<uint32_t, reach + 1> right{feature_kind(2)};
    for (uint32_t length = 1; length <= reach; ++length) {
      add(left[length] = extend(left[length - 1], *(after - length)));
      add(right[length] = extend(right[length - 1], after[length - 1]));
    }
    for (uint32_t pair = 0; pair < 4; ++pair) add(extend(left[1 + (pair / 2)], right[1 + (pair % 2)]));
    add(extend(feature_kind(3), 0));
  }

  // For each morph that starts at `start`, shortest first, calls `add(hash)` for each feature and then `done(end)`.
  void of_morphs(uint32_t start, uint32_t longest_morph, auto add, auto done) const {
    constexpr uint32_t longest_told_apart = 10;
    uint32_t hash = 0;
    for (uint32_t end = start + 1; end <= size_; ++end) {
      const uint32_t edges = (start == 0 ? 1U : 0U) | (end == size_ ? 2U : 0U);
      add(extend(feature_kind(4 + edges), std::min(end - start, longest_told_apart)));
      if (end - start <= longest_morph) {
        hash = extend(hash, padded_[reach + end - 1]);
        add(hash);
        add(extend(hash, edges));
        add(extend(extend(hash, feature_kind(8)), padded_[reach + start - 1]));
        add(extend(extend(hash, feature_kind(9)), padded_[reach + end]));
      }
      done(end);
    }
  }

 private:
  static constexpr uint32_t reach = 4;

  uint32_t size_;
  std::array<char32_t, longest_word + (2 * reach)> padded_{};
};

class Boundaries {
 public:
  static constexpr int32_t units_per_nat = 16;

  explicit Boundaries(const fb::Boundaries& table) : table_(&table) {}

  // Calls `visit(start, end, score)` for every morph that the word could have, in order of start.
  void score_morphs(const BoundaryFeatures& features, auto visit) const {
    const int8_t* const weights = table_->weights()->data();
    const uint32_t rows = table_->weights()->size();
    const int32_t bias = table_->bias();
    for (uint32_t start = 0; start < features.size(); ++start) {
      int32_t score = start > 0 ? bias : 0;
      const auto add = [&](uint32_t hash) { score += weights[scale_down(hash, rows)]; };
      if (start > 0) features.of_cut(start, add);
      const int32_t cut_score = score;
      features.of_morphs(start, table_->longest_morph(), add, [&](uint32_t end) {
        visit(start, end, score);
        score = cut_score;
      });
    }
  }

  [[nodiscard]] Cuts cut(text::Spelling word) const;

  static bool valid(const fb::Boundaries& table) { return !table.weights()->empty(); }

 private:
  const fb::Boundaries* table_;
};

}  // namespace oksa::morphs
