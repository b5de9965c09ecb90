// The metrics of the CoNLL 2018 shared task, computed as Universal Dependencies' own scorer does.
#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "compiler/corpus/treebank.h"
#include "compiler/eval/alignment.h"

namespace oksa::eval {

// Shares are from 0 to 1, and 0 if there is nothing to count.
struct Score {
  size_t correct = 0;
  size_t gold = 0;
  size_t system = 0;
  size_t aligned = 0;  // 0 for tokens, sentences and words.

  static double share(size_t part, size_t whole) {
    return whole == 0 ? 0 : static_cast<double>(part) / static_cast<double>(whole);
  }
  [[nodiscard]] double precision() const { return share(correct, system); }
  [[nodiscard]] double recall() const { return share(correct, gold); }
  [[nodiscard]] double f1() const { return share(2 * correct, gold + system); }
  [[nodiscard]] double aligned_accuracy() const { return share(correct, aligned); }

  Score& operator+=(const Score& other) {
    correct += other.correct;
    gold += other.gold;
    system += other.system;
    aligned += other.aligned;
    return *this;
  }
};

struct Scores {
  Score tokens, sentences, words, upos, xpos, ufeats, all_tags, lemmas, uas, las, clas, mlas, blex;
};

struct Metric {
  std::string_view name;
  Score Scores::* score;
};

// With the official names, in the official order.
constexpr std::array<Metric, 13> metrics{{{"Tokens", &Scores::tokens},
                                          {"Sentences", &Scores::sentences},
                                          {"Words", &Scores::words},
                                          {"UPOS", &Scores::upos},
                                          {"XPOS", &Scores::xpos},
                                          {"UFeats", &Scores::ufeats},
                                          {"AllTags", &Scores::all_tags},
                                          {"Lemmas", &Scores::lemmas},
                                          {"UAS", &Scores::uas},
                                          {"LAS", &Scores::las},
                                          {"CLAS", &Scores::clas},
                                          {"MLAS", &Scores::mlas},
                                          {"BLEX", &Scores::blex}}};

// Throws an oksa::Error if the texts differ. A word without a HEAD is wrongly attached.
Scores score(const corpus::Treebank& gold, const corpus::Treebank& system);

// The counts of each gold sentence, and their sum. What the system found counts in the gold sentence where it starts.
std::vector<Scores> score_sentences(const Alignment& alignment);
Scores total(const std::vector<Scores>& sentences);

// Which columns of a gold word its partner has right.
struct Agreement {
  bool upos = false;
  bool xpos = false;
  bool ufeats = false;
  bool lemma = false;
  bool head = false;
  bool deprel = false;
};

Agreement agreement(const Alignment& alignment, const Node& gold);

// DEPREL without its subtype.
std::string_view relation(const corpus::Word& word);

// The features that are scored, in sorted order.
std::vector<std::string_view> universal_features(std::string_view feats);

}  // namespace oksa::eval
