#include "compiler/text/boundaries.h"

#include <algorithm>
#include <array>
#include <map>
#include <ranges>
#include <string>
#include <vector>

#include "compiler/model/tables.h"
#include "compiler/random.h"
#include "compiler/text/habits.h"
#include "compiler/text/learner.h"
#include "compiler/text/noise.h"
#include "compiler/text/unicode.h"
#include "runtime/text/sentences.h"
#include "runtime/text/tokens.h"

namespace oksa::text {
namespace {

constexpr uint32_t no_limit = 2048;
constexpr size_t sentences_a_paragraph = 12;

Rules rules_of(const fb::Text& text) { return {text, no_limit, no_limit, nullptr}; }

// In a script that has spaces, one follows every sentence, whatever the treebank's last token says.
std::vector<Typed> typed_sentences(const Alphabet& alphabet, std::span<const corpus::Sentence> sentences) {
  constexpr size_t longest_sentence_bytes = 8192;  // Each sentence is read many times.
  std::vector<Typed> typed;
  for (const corpus::Sentence& sentence : sentences) {
    if (sentence.tokens.empty() || text_of(as_typed(sentence)).size() > longest_sentence_bytes) continue;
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

// Headings and lists make ends without a stop common in some texts and rare in others. Held-out text shows whether
// the classifier should be more wary of them.
int16_t choose_threshold(const Rules& rules, std::span<const Typed> dev) {
  std::array<size_t, 5> errors{};
  constexpr int step = weight_unit / 2;
  for_each_sentence_gap(rules, dev, [&](SentenceWalk& walk, bool ends_sentence) {
    if (walk.follows_stop() || !walk.is_candidate()) return;
    const int score = walk.features().score(*rules.tables->sentences()->weights());
    for (auto&& [index, count] : std::views::enumerate(errors))
      count += (score > index * step) == ends_sentence ? 0 : 1;
  });
  return static_cast<int16_t>((std::ranges::min_element(errors) - errors.begin()) * step);
}

class Teacher {
 public:
  Teacher(const Rules& rules, std::span<const Typed> train, const Habits& habits, const TextOptions& options)
      : rules_(rules),
        train_(train),
        noise_(rules.alphabet, train, habits, options.seed + 1),
        random_(options.seed),
        sentences_(options.small ? 5000 : 20000, 0.14F),
        tokens_(options.small ? 3000 : 12000, 0.25F) {}

  void teach_paragraph() {
    const std::vector<Typed> paragraph = sample_paragraph();

    for_each_sentence_gap(rules_, paragraph, [&](SentenceWalk& walk, bool ends_sentence) {
      if (walk.is_candidate()) sentences_.learn(walk.features(), ends_sentence);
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
    const bool is_noisy = random_.chance(0.35F);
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

void train_boundaries(std::span<const corpus::Sentence> train, std::span<const corpus::Sentence> dev,
                      std::string_view raw, const TextOptions& options, fb::TextT& text) {
  // The runtime's walks read these tables, so they are there, though empty, from the start.
  text.tokens = std::make_unique<fb::TokensT>();
  text.sentences = std::make_unique<fb::SentencesT>();
  text.tokens->weights = text.sentences->weights = {0};
  text.tokens->spaced = make_key_table({});
  text.sentences->unmarked_ends = make_key_table({});
  text.sentences->habits = {0};
  const Packed<fb::Text> bare(text);
  const Rules bare_rules = rules_of(*bare);
  const std::vector<Typed> typed = typed_sentences(bare_rules.alphabet, train);
  std::string lines;
  for (const Typed& sentence : typed) lines += text_of(sentence) + '\n';
  const Habits habits = learn_habits(bare_rules.alphabet, lines, raw, options.small ? 1500 : 28000);

  find_spaced_pieces(bare_rules, typed, *text.tokens);
  text.sentences->habits = habits.classes;
  text.sentences->unmarked_ends = find_unmarked_ends(bare_rules, typed);

  const Packed<fb::Text> untrained(text);
  Teacher teacher(rules_of(*untrained), typed, habits, options);
  constexpr size_t least_sentences = 20'000;
  constexpr size_t most_sentences = 200'000;
  const size_t sentences = typed.empty() ? 0 : std::clamp(24 * typed.size(), least_sentences, most_sentences);
  for (size_t taught = 0; taught < sentences; taught += sentences_a_paragraph) teacher.teach_paragraph();
  text.sentences->weights = teacher.sentences().quantise();
  text.tokens->weights = teacher.tokens().quantise();
  const Packed<fb::Text> trained(text);
  text.sentences->unmarked_threshold = choose_threshold(rules_of(*trained), typed_sentences(bare_rules.alphabet, dev));
}

}  // namespace oksa::text
