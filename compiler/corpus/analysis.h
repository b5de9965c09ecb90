// Runs the runtime over a treebank's sentences, or over text to give one.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "compiler/corpus/treebank.h"
#include "oksa.hpp"

namespace oksa::corpus {

// The columns whose given values stand, as bits.
namespace keep {
constexpr uint32_t lemma = 1;
constexpr uint32_t upos = 2;
constexpr uint32_t xpos = 4;
constexpr uint32_t feats = 8;
constexpr uint32_t head = 16;
constexpr uint32_t deprel = 32;
}  // namespace keep

// Passages that point into sentences, numbered from `first_number`.
class GivenPassages {
 public:
  GivenPassages(std::span<const Sentence> sentences, uint32_t kept, uint64_t first_number = 1);
  GivenPassages(const GivenPassages&) = delete;
  GivenPassages& operator=(const GivenPassages&) = delete;

  [[nodiscard]] std::span<const oksa_passage> passages() const { return passages_; }
  [[nodiscard]] std::span<oksa_passage> passages() { return passages_; }

 private:
  std::vector<oksa_given_word> words_;
  std::vector<oksa_passage> passages_;
};

// Replaces the columns of the stages that were computed. The sentence has the window's words.
void take_columns(const oksa_sentence& window, Sentence& sentence);

// The columns that the model was trained to be given.
uint32_t columns_read(const Model& model);

// The sentences' words, and the columns that it reads, with every stage of the model run over them.
Treebank analyse_words(const Model& model, std::span<const Sentence> sentences, uint32_t stages = 0);

Treebank analyse_text(const Model& model, std::string_view text);

}  // namespace oksa::corpus
