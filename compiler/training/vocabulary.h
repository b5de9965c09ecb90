// Numbers the forms of the training text, and chooses which of their features get an embedding row.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "compiler/corpus/treebank.h"
#include "compiler/lemmas/script_set.h"
#include "compiler/morphs/analysis.h"
#include "compiler/network/examples.h"
#include "runtime/morphs/segmenter.h"
#include "runtime/network/features.h"

namespace oksa::training {

// Only text that the network will be trained on may earn a feature its row, which would otherwise stay random.
enum class Origin : uint8_t { treebank, silver, other_text, untrained_text, dev };

struct FeatureChoice {
  std::optional<morphs::Segmenter> segmenter;
  network::FeatureSet set;
  size_t most_rows = 0;
  size_t guess_classes = 0;
  std::span<const std::string> upos;
};

class Vocabulary {
 public:
  // `kinds` are the features, which say what columns tell the uses of a form apart.
  Vocabulary(const text::Alphabet& alphabet, uint32_t kinds) : alphabet_(alphabet), kinds_(kinds) {}

  // Counts a use of the form, and returns its number.
  uint32_t add(const corpus::Word& word, Origin origin);

  // The folded forms outside the dev set, for the segmenter.
  [[nodiscard]] std::vector<morphs::WordCount> word_counts() const;
  [[nodiscard]] std::vector<uint64_t> treebank_hashes() const;

  // By the number of the form.
  [[nodiscard]] std::vector<uint32_t> cluster_keys() const;

  // Describes every form in `inventory`, and returns the rows by key. `scripts` may be null.
  std::map<uint32_t, uint16_t> describe(const FeatureChoice& choice, const lemmas::ScriptSet* scripts,
                                        network::Inventory& inventory) const;

 private:
  struct Entry {
    std::string form;
    std::string lemma, upos, xpos, feats;
    size_t in_treebank = 0;
    size_t in_other_text = 0;
    size_t outside_dev = 0;

    [[nodiscard]] network::Columns columns() const { return {lemma, upos, xpos, feats}; }
  };

  [[nodiscard]] std::map<uint32_t, uint16_t> choose_rows(const FeatureChoice& choice) const;
  void number_guesses(size_t classes, std::span<network::Form> forms) const;

  text::Alphabet alphabet_;
  uint32_t kinds_;
  std::unordered_map<std::string, uint32_t> numbers_;
  std::vector<Entry> entries_;
  size_t treebank_words_ = 0;
  size_t other_words_ = 0;
  bool has_silver_ = false;
};

// The rows that come before those with keys.
constexpr uint16_t hidden_row = 2;
constexpr uint16_t first_keyed_row = 3;

}  // namespace oksa::training
