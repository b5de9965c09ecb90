// FlatCat's probabilities: how a morph is used decides its categories, and a word is a walk among them.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "compiler/morphs/analysis.h"
#include "runtime/morphs/categories.h"

namespace oksa::morphs {

class CategoryModel {
 public:
  using Costs = std::array<double, Categories::count>;
  using Transitions = std::array<std::array<double, Categories::states>, Categories::states>;
  using MorphIds = std::vector<uint32_t>;

  struct Morph {
    std::u32string_view spelling;
    double count = 0;
    double left_perplexity = 1;
    double right_perplexity = 1;
    Costs costs{};  // The cost of emitting it from each category, were its count 1.
  };

  // Estimates everything from the words' cuts. The words' text must outlive the model.
  CategoryModel(std::span<const Analysis> analyses, double perplexity_threshold);

  // Adds a morph with no count if there is none of this spelling, whose neighbours are guessed to vary as much as
  // given.
  uint32_t find_or_add(std::u32string_view spelling, double left_perplexity = 1, double right_perplexity = 1);

  // The cost of the best tagging of a word, less the terms for its morphs' counts.
  double tagging_cost(std::span<const uint32_t> word, std::vector<uint32_t>* tags = nullptr) const;

  std::vector<Morph> morphs;
  std::vector<MorphIds> words;  // One for each analysis.
  Transitions transitions{};    // Costs; infinite where the grammar forbids.

 private:
  void measure_perplexities();
  [[nodiscard]] Costs category_shares(const Morph& morph) const;
  void price(Morph& morph) const;
  void set_transitions(const Transitions& counts);

  double perplexity_threshold_;
  Costs totals_{};
  std::unordered_map<std::u32string_view, uint32_t> ids_;
};

}  // namespace oksa::morphs
