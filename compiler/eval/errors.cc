#include "compiler/eval/errors.h"

#include <algorithm>
#include <functional>
#include <map>
#include <span>
#include <unordered_set>
#include <utility>

namespace oksa::eval {
namespace {

class Tally {
 public:
  void add(std::string_view gold, std::string_view system) {
    ++counts_[{std::string(gold.empty() ? "_" : gold), std::string(system.empty() ? "_" : system)}];
  }

  [[nodiscard]] Confusions commonest(std::string_view name, size_t most_listed) const {
    Confusions confusions{.name = name};
    for (const auto& [pair, count] : counts_) {
      confusions.total += count;
      confusions.commonest.push_back({.gold = pair.first, .system = pair.second, .count = count});
    }
    std::ranges::stable_sort(confusions.commonest, std::greater(), &Confusion::count);
    confusions.commonest.resize(std::min(most_listed, counts_.size()));
    return confusions;
  }

 private:
  std::map<std::pair<std::string, std::string>, size_t> counts_;
};

// Takes the words that start before `end`, and spells them with a `+` inside a multiword token.
std::string take_words(std::span<const Node>& words, size_t end) {
  std::string spelled;
  for (const Node* last = nullptr; !words.empty() && words.front().span.start < end; words = words.subspan(1)) {
    if (last != nullptr) spelled += last->span == words.front().span ? '+' : ' ';
    last = &words.front();
    spelled += last->word->form;
  }
  return spelled;
}

// Compares the words of each stretch between two token boundaries that both sides have.
Tally tally_words(const Alignment& alignment) {
  Tally tally;
  std::span<const Node> gold = alignment.gold.words;
  std::span<const Node> system = alignment.system.words;
  for (const Span& token : alignment.gold.tokens) {
    if (!std::ranges::binary_search(alignment.system.tokens, token.end, {}, &Span::end)) continue;
    const std::string right = take_words(gold, token.end);
    const std::string found = take_words(system, token.end);
    if (right != found) tally.add(right, found);
  }
  return tally;
}

Tally tally_sentence_ends(const Alignment& alignment) {
  Tally tally;
  const auto visit = [&](const Side& side, const Side& other, auto add) {
    for (const Span& sentence : side.sentences) {
      if (std::ranges::binary_search(other.sentences, sentence.end, {}, &Span::end)) continue;
      const Span token = *std::ranges::lower_bound(side.tokens, sentence.end, {}, &Span::end);
      add("end after " + side.text.substr(token.start, token.end - token.start));
    }
  };
  visit(alignment.gold, alignment.system, [&](const std::string& end) { tally.add(end, "no end"); });
  visit(alignment.system, alignment.gold, [&](const std::string& end) { tally.add("no end", end); });
  return tally;
}

void tally_features(std::string_view gold, std::string_view system, Tally& tally) {
  std::map<std::string_view, std::pair<std::string_view, std::string_view>> by_name;
  const auto name = [](std::string_view feature) { return feature.substr(0, feature.find('=')); };
  for (const std::string_view feature : universal_features(gold)) by_name[name(feature)].first = feature;
  for (const std::string_view feature : universal_features(system)) by_name[name(feature)].second = feature;
  for (const auto& [_, values] : by_name) {
    if (values.first != values.second) tally.add(values.first, values.second);
  }
}

// An arc as its relation, the gold tag of its head, and the side that the head is on.
std::string describe_arc(const Alignment& alignment, const Side& side, size_t index) {
  const Node& node = side.words[index];
  if (node.head == root) return "root";
  if (node.head == no_word) return "";
  const Node& head = side.words[node.head];
  const bool is_gold = &side == &alignment.gold || head.partner == no_word;
  const std::string& upos = (is_gold ? head : alignment.gold.words[head.partner]).word->upos;
  return std::string(relation(*node.word)) + " of " + upos + (node.head < index ? " before" : " after");
}

std::vector<Confusions> find_confusions(const Alignment& alignment, size_t most_listed) {
  Tally upos;
  Tally features;
  Tally lemmas;
  Tally relations;
  Tally heads;
  for (size_t index = 0; index < alignment.gold.words.size(); ++index) {
    const Node& node = alignment.gold.words[index];
    if (node.partner == no_word) continue;
    const corpus::Word& gold = *node.word;
    const corpus::Word& system = *alignment.system.words[node.partner].word;
    const Agreement same = agreement(alignment, node);
    if (!same.upos) upos.add(gold.upos, system.upos);
    if (!same.ufeats) tally_features(gold.feats, system.feats, features);
    if (!same.lemma) lemmas.add(gold.lemma, system.lemma);
    if (same.head && !same.deprel) relations.add(relation(gold), relation(system));
    if (same.head) continue;
    heads.add(describe_arc(alignment, alignment.gold, index), describe_arc(alignment, alignment.system, node.partner));
  }
  return {tally_words(alignment).commonest("Words", most_listed),
          tally_sentence_ends(alignment).commonest("Sentence ends", most_listed),
          upos.commonest("UPOS", most_listed),
          features.commonest("Features", most_listed),
          lemmas.commonest("Lemmas", most_listed),
          relations.commonest("Relations", most_listed),
          heads.commonest("Heads", most_listed)};
}

using Classify = std::function<std::string_view(const Node& node, size_t index)>;
using IsCorrect = bool (*)(const Agreement&);

// Scores each class of words by itself. A word is correct only if both sides put it in the same class.
std::vector<Group> score_classes(const Alignment& alignment, const Classify& classify, IsCorrect is_correct) {
  std::map<std::string_view, Score> scores;
  const std::vector<Node>& system = alignment.system.words;
  for (size_t index = 0; index < system.size(); ++index) ++scores[classify(system[index], index)].system;
  for (size_t index = 0; index < alignment.gold.words.size(); ++index) {
    const Node& node = alignment.gold.words[index];
    const std::string_view name = classify(node, index);
    Score& score = scores[name];
    ++score.gold;
    if (node.partner == no_word) continue;
    ++score.aligned;
    if (is_correct(agreement(alignment, node)) && classify(system[node.partner], node.partner) == name) ++score.correct;
  }
  std::vector<Group> groups;
  groups.reserve(scores.size());
  for (const auto& [name, score] : scores) groups.push_back({std::string(name.empty() ? "_" : name), score});
  return groups;
}

// Puts the classes with the most missed words first.
std::vector<Group> worst_first(std::vector<Group> groups) {
  std::ranges::stable_sort(groups, std::greater(),
                           [](const Group& group) { return group.score.gold - group.score.correct; });
  return groups;
}

std::string_view arc_length(const Node& node, size_t index) {
  if (node.head == root) return "root";
  if (node.head == no_word) return "";
  const size_t length = std::max(node.head, index) - std::min(node.head, index);
  return length == 1 ? "1" : length == 2 ? "2" : length <= 4 ? "3-4" : length <= 8 ? "5-8" : "9+";
}

bool has_arc(const Agreement& same) { return same.head && same.deprel; }
bool has_upos(const Agreement& same) { return same.upos; }

Breakdown score_unseen(const Alignment& alignment, const corpus::Treebank& training) {
  std::unordered_set<std::string_view> seen;
  for (const corpus::Sentence& sentence : training) {
    for (const corpus::Word& word : sentence.words) seen.insert(word.form);
  }
  const Classify classify = [&](const Node& node, size_t) {
    return seen.contains(node.word->form) ? "seen" : "unseen";
  };
  Breakdown breakdown{.name = "Seen and unseen words"};
  const auto add = [&](std::string_view metric, IsCorrect is_correct) {
    for (const Group& group : score_classes(alignment, classify, is_correct)) {
      breakdown.groups.push_back({std::string(metric) + ", " + group.name, group.score});
    }
  };
  add("UPOS", has_upos);
  add("UFeats", [](const Agreement& same) { return same.ufeats; });
  add("Lemmas", [](const Agreement& same) { return same.lemma; });
  add("UAS", [](const Agreement& same) { return same.head; });
  add("LAS", has_arc);
  return breakdown;
}

}  // namespace

Errors analyse_errors(const Alignment& alignment, const corpus::Treebank& training, size_t most_listed) {
  const auto by_relation = [](const Node& node, size_t) { return relation(*node.word); };
  const auto by_upos = [](const Node& node, size_t) { return std::string_view(node.word->upos); };
  Errors errors{.confusions = find_confusions(alignment, most_listed),
                .breakdowns = {{"UPOS by tag", worst_first(score_classes(alignment, by_upos, has_upos))},
                               {"LAS by relation", worst_first(score_classes(alignment, by_relation, has_arc))},
                               {"LAS by arc length", score_classes(alignment, arc_length, has_arc)}}};
  if (!training.empty()) errors.breakdowns.push_back(score_unseen(alignment, training));
  return errors;
}

}  // namespace oksa::eval
