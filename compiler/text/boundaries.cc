#include "compiler/text/boundaries.h"

#include <algorithm>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "compiler/model/tables.h"
#include "compiler/random.h"
#include "compiler/text/habits.h"
#include "compiler/text/learner.h"
#include "compiler/text/noise.h"
#include "compiler/text/unicode.h"
#include "runtime/key_table.h"
#include "runtime/text/sentences.h"
#include "runtime/text/tokens.h"

namespace oksa::text {
namespace {

constexpr uint32_t no_limit = 2048;
constexpr size_t sentences_a_paragraph = 12;

Rules rules_of(const fb::Text& text) { return {text, no_limit, no_limit, nullptr}; }

// In a script that has spaces, one follows every sentence, whatever the treebank's last token says.
std::vector<Typed> typed_sentences(const Alphabet& alphabet, std::span<const corpus::Sentence> sentences) {
  std::vector<Typed> typed;
  for (const corpus::Sentence& sentence : sentences) {
    if (sentence.tokens.empty()) continue;
    Typed& tokens = typed.emplace_back(as_typed(sentence));
    const auto is_unspaced = [&](char32_t code) { return alphabet.role(code) == Role::unspaced; };
    if (std::ranges::none_of(decode(text_of(tokens)), is_unspaced)) tokens.back().space_after = true;
  }
  return typed;
}

// Calls `visit(walk, ends_sentence)` at each gap of a paragraph.
void for_each_sentence_gap(const Rules& rules, std::span<const Typed> paragraph, auto visit) {
  std::string text;
  std::vector<size_t> ends;
  for (const Typed& sentence : paragraph) ends.push_back((text += text_of(sentence)).size());
  size_t start = 0;
  for (const size_t end : ends) {
    SentenceWalk walk(rules, std::string_view(text).substr(start));
    const Piece* right = nullptr;
    do {
      walk.advance();
      right = &walk.gaps().right();
      if (right->shape != Shape::edge && walk.gaps().left().end <= end - start)
        visit(walk, right->start >= end - start);
    } while (right->shape != Shape::edge && right->start < end - start);
    start = end;
  }
}

// Calls `visit(gaps, token_start, ends_token)` at each gap of a sentence.
void for_each_token_gap(const Rules& rules, const Typed& sentence, auto visit) {
  const std::string text = text_of(sentence);
  Gaps gaps(rules, text, false);
  size_t token_start = 0;
  size_t next_start = 0;
  auto token = sentence.begin();
  for (gaps.advance(); gaps.right().shape != Shape::edge; gaps.advance()) {
    for (; next_start <= gaps.left().start; ++token) {
      token_start = next_start;
      next_start += token->form.size() + (token->space_after ? 1 : 0);
    }
    visit(gaps, token_start, next_start <= gaps.right().start);
  }
}

void find_spaced_pieces(const Rules& rules, std::span<const Typed> train, fb::TokensT& tokens) {
  constexpr size_t most_pieces = 3000;
  std::map<uint32_t, uint16_t> keys;
  for (const Typed& sentence : train) {
    if (std::ranges::none_of(sentence, [](const TypedToken& token) { return token.form.contains(' '); })) continue;
    for_each_token_gap(rules, sentence, [&](Gaps& gaps, size_t, bool ends_token) {
      if (ends_token || gaps.right().gap == Gap::none || keys.size() == most_pieces) return;
      keys[gaps.word_key(gaps.right())] = 0;
      tokens.spaced_shapes |= 1U << std::to_underlying(gaps.right().shape);
    });
  }
  tokens.spaced = make_key_table(keys);
}

std::unique_ptr<fb::KeyTableT> find_unmarked_ends(const Rules& rules, std::span<const Typed> train) {
  constexpr size_t least_ends = 3;
  constexpr size_t most_gaps_an_end = 50;
  std::map<uint32_t, std::pair<size_t, size_t>> counts;
  for_each_sentence_gap(rules, train, [&](SentenceWalk& walk, bool ends_sentence) {
    if (walk.follows_stop()) return;
    auto& [gaps, ends] = counts[walk.gap_key()];
    ++gaps;
    ends += ends_sentence ? 1 : 0;
  });
  std::map<uint32_t, uint16_t> keys;
  for (const auto& [key, count] : counts)
    if (count.second >= least_ends && count.first <= count.second * most_gaps_an_end) keys[key] = 0;
  return make_key_table(keys);
}

class Teacher {
 public:
  Teacher(const Rules& rules, std::span<const Typed> train, const Habits& habits, const TextOptions& options)
      : rules_(rules),
        train_(train),
        noise_(rules.alphabet, train, habits, options.seed + 1),
        random_(options.seed),
        sentences_(options.small ? 6000 : 32000, 0.25F),
        tokens_(options.small ? 4000 : 16000, 0.3F) {}

  void teach_paragraph() {
    const std::vector<Typed> paragraph = sample_paragraph();
    const KeyTable unmarked_ends(*rules_.tables->sentences()->unmarked_ends());
    for_each_sentence_gap(rules_, paragraph, [&](SentenceWalk& walk, bool ends_sentence) {
      if (walk.follows_stop() || unmarked_ends.find(walk.gap_key()) != KeyTable::missing)
        sentences_.learn(walk.features(), ends_sentence);
    });
    for (size_t index = 0; index < paragraph.size(); ++index) {
      Typed sentence = paragraph[index];
      // The tokenizer also meets lines of several sentences, and sentences that stop short.
      if (index + 1 < paragraph.size() && random_.chance(0.05F)) sentence.append_range(paragraph[index + 1]);
      if (sentence.size() > 1 && !sentence[sentence.size() - 2].form.ends_with('.') && random_.chance(0.05F))
        sentence.pop_back();
      for_each_token_gap(rules_, sentence, [&](Gaps& gaps, size_t token_start, bool ends_token) {
        if (!settle_token_gap(gaps)) tokens_.learn(token_features(gaps, token_start), ends_token);
      });
    }
  }

  [[nodiscard]] const Learner& sentences() const { return sentences_; }
  [[nodiscard]] const Learner& tokens() const { return tokens_; }

 private:
  std::vector<Typed> sample_paragraph() {
    const bool is_noisy = random_.chance(0.5F);
    const bool changes_case = random_.chance(0.08F);
    const bool to_upper = random_.chance(0.4F);
    std::vector<Typed> paragraph;
    size_t index = random_.below(train_.size());
    while (paragraph.size() < sentences_a_paragraph) {
      Typed& sentence = paragraph.emplace_back(train_[index]);
      index = random_.chance(0.25F) ? random_.below(train_.size()) : (index + 1) % train_.size();
      if (is_noisy) noise_.apply(sentence);
      if (changes_case) change_case(rules_.alphabet, to_upper, sentence);
    }
    return paragraph;
  }

  Rules rules_;
  std::span<const Typed> train_;
  Noise noise_;
  Random random_;
  Learner sentences_;
  Learner tokens_;
};

}  // namespace

void train_boundaries(std::span<const corpus::Sentence> train, std::span<const corpus::Sentence> /*dev*/,
                      std::string_view raw, const TextOptions& options, fb::TextT& text) {
  const Packed<fb::Text> bare(text);
  const Rules bare_rules = rules_of(*bare);
  const std::vector<Typed> typed = typed_sentences(bare_rules.alphabet, train);
  std::string lines;
  for (const Typed& sentence : typed) lines += text_of(sentence) + '\n';
  const Habits habits = learn_habits(bare_rules.alphabet, lines, raw, options.small ? 2000 : 20000);

  text.tokens = std::make_unique<fb::TokensT>();
  text.sentences = std::make_unique<fb::SentencesT>();
  text.tokens->weights = text.sentences->weights = {0};
  find_spaced_pieces(bare_rules, typed, *text.tokens);
  text.sentences->habits = habits.classes;
  text.sentences->unmarked_ends = find_unmarked_ends(bare_rules, typed);

  const Packed<fb::Text> untrained(text);
  Teacher teacher(rules_of(*untrained), typed, habits, options);
  constexpr size_t least_sentences = 8000;
  constexpr size_t most_sentences = 100'000;
  const size_t sentences = typed.empty() ? 0 : std::clamp(12 * typed.size(), least_sentences, most_sentences);
  for (size_t taught = 0; taught < sentences; taught += sentences_a_paragraph) teacher.teach_paragraph();
  text.sentences->weights = teacher.sentences().quantise();
  text.tokens->weights = teacher.tokens().quantise();
}

}  // namespace oksa::text
