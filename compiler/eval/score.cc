#include "compiler/eval/score.h"

#include <algorithm>
#include <span>

namespace oksa::eval {
namespace {

constexpr auto content_relations = std::to_array<std::string_view>(
    {"acl",       "advcl",      "advmod", "amod",   "appos",     "ccomp",      "compound", "conj",     "csubj", "dep",
     "discourse", "dislocated", "expl",   "fixed",  "flat",      "goeswith",   "iobj",     "list",     "nmod",  "nsubj",
     "nummod",    "obj",        "obl",    "orphan", "parataxis", "reparandum", "root",     "vocative", "xcomp"});
constexpr auto function_relations = std::to_array<std::string_view>({"aux", "case", "cc", "clf", "cop", "det", "mark"});
constexpr auto universal_names =
    std::to_array<std::string_view>({"Abbr",    "Animacy", "Aspect",   "Case",    "Definite", "Degree",   "Evident",
                                     "Foreign", "Gender",  "Mood",     "NumType", "Number",   "Person",   "Polarity",
                                     "Polite",  "Poss",    "PronType", "Reflex",  "Tense",    "VerbForm", "Voice"});

bool is_content(const Node& node) { return std::ranges::contains(content_relations, relation(*node.word)); }

// Each word's function words, as lists in sentence order.
struct FunctionWords {
  explicit FunctionWords(std::span<const Node> words) : first(words.size(), no_word), next(words.size(), no_word) {
    for (size_t index = words.size(); index-- > 0;) {
      const Node& node = words[index];
      if (node.head >= words.size() || !std::ranges::contains(function_relations, relation(*node.word))) continue;
      next[index] = first[node.head];
      first[node.head] = index;
    }
  }

  std::vector<size_t> first;
  std::vector<size_t> next;
};

class Scorer {
 public:
  explicit Scorer(const Alignment& alignment)
      : alignment_(alignment),
        gold_function_words_(alignment.gold.words),
        system_function_words_(alignment.system.words),
        sentences_(alignment.gold.sentences.size()) {}

  std::vector<Scores> run() && {
    count_spans(alignment_.gold.tokens, alignment_.system.tokens, &Scores::tokens);
    count_spans(alignment_.gold.sentences, alignment_.system.sentences, &Scores::sentences);
    count_words(alignment_.gold.words, &Score::gold);
    count_words(alignment_.system.words, &Score::system);
    for (size_t index = 0; index < alignment_.gold.words.size(); ++index) count_pair(index);
    return std::move(sentences_);
  }

 private:
  // Positions mostly come in order, so the search starts from the last answer.
  Scores& at(size_t position) {
    const std::vector<Span>& spans = alignment_.gold.sentences;
    if (position < spans[sentence_].start) sentence_ = 0;
    while (position >= spans[sentence_].end) ++sentence_;
    return sentences_[sentence_];
  }

  void count_spans(std::span<const Span> gold, std::span<const Span> system, Score Scores::* metric) {
    for (const Span& span : gold) ++(at(span.start).*metric).gold;
    size_t index = 0;
    for (const Span& span : system) {
      while (index < gold.size() && gold[index].start < span.start) ++index;
      Score& score = at(span.start).*metric;
      ++score.system;
      if (index < gold.size() && gold[index] == span) ++score.correct;
    }
  }

  void count_words(std::span<const Node> words, size_t Score::* side) {
    for (const Node& node : words) {
      Scores& scores = at(node.span.start);
      for (Score* score : {&scores.words, &scores.upos, &scores.xpos, &scores.ufeats, &scores.all_tags, &scores.lemmas,
                           &scores.uas, &scores.las}) {
        ++(score->*side);
      }
      if (!is_content(node)) continue;
      for (Score* score : {&scores.clas, &scores.mlas, &scores.blex}) ++(score->*side);
    }
  }

  [[nodiscard]] bool same_function_words(size_t gold_head, size_t system_head) const {
    size_t gold = gold_function_words_.first[gold_head];
    size_t system = system_function_words_.first[system_head];
    while (are_partners(alignment_, gold, system)) {
      const Agreement same = agreement(alignment_, alignment_.gold.words[gold]);
      if (!same.deprel || !same.upos || !same.ufeats) return false;
      gold = gold_function_words_.next[gold];
      system = system_function_words_.next[system];
    }
    return gold == no_word && system == no_word;
  }

  void count_pair(size_t index) {
    const Node& gold = alignment_.gold.words[index];
    if (gold.partner == no_word) return;
    const auto count = [](Score& score, bool is_correct) { score += {.correct = is_correct ? 1U : 0U, .aligned = 1}; };
    const Agreement same = agreement(alignment_, gold);
    const bool same_arc = same.head && same.deprel;
    Scores& scores = at(gold.span.start);
    ++scores.words.correct;
    count(scores.upos, same.upos);
    count(scores.xpos, same.xpos);
    count(scores.ufeats, same.ufeats);
    count(scores.all_tags, same.upos && same.xpos && same.ufeats);
    count(scores.lemmas, same.lemma);
    count(scores.uas, same.head);
    count(scores.las, same_arc);
    if (!is_content(gold)) return;
    count(scores.clas, same_arc);
    count(scores.mlas, same_arc && same.upos && same.ufeats && same_function_words(index, gold.partner));
    count(scores.blex, same_arc && same.lemma);
  }

  const Alignment& alignment_;
  FunctionWords gold_function_words_;
  FunctionWords system_function_words_;
  std::vector<Scores> sentences_;
  size_t sentence_ = 0;
};

}  // namespace

std::string_view relation(const corpus::Word& word) {
  return std::string_view(word.deprel).substr(0, word.deprel.find(':'));
}

std::vector<std::string_view> universal_features(std::string_view feats) {
  std::vector<std::string_view> features;
  while (!feats.empty()) {
    const std::string_view feature = feats.substr(0, feats.find('|'));
    if (std::ranges::contains(universal_names, feature.substr(0, feature.find('=')))) features.push_back(feature);
    feats.remove_prefix(std::min(feature.size() + 1, feats.size()));
  }
  std::ranges::sort(features);
  return features;
}

Agreement agreement(const Alignment& alignment, const Node& gold) {
  if (gold.partner == no_word) return {};
  const Node& system = alignment.system.words[gold.partner];
  const corpus::Word& right = *gold.word;
  const corpus::Word& found = *system.word;
  return {.upos = right.upos == found.upos,
          .xpos = right.xpos == found.xpos,
          .ufeats = right.feats == found.feats || universal_features(right.feats) == universal_features(found.feats),
          .lemma = right.lemma == found.lemma || right.lemma.empty() || right.lemma == "_",
          .head = are_partners(alignment, gold.head, system.head),
          .deprel = relation(right) == relation(found)};
}

std::vector<Scores> score_sentences(const Alignment& alignment) { return Scorer(alignment).run(); }

Scores total(const std::vector<Scores>& sentences) {
  Scores sum;
  for (const Scores& sentence : sentences) {
    for (const Metric& metric : metrics) sum.*metric.score += sentence.*metric.score;
  }
  return sum;
}

Scores score(const corpus::Treebank& gold, const corpus::Treebank& system) {
  return total(score_sentences(align(gold, system)));
}

}  // namespace oksa::eval
