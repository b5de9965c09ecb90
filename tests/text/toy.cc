#include "tests/text/toy.h"

#include <algorithm>
#include <array>
#include <ranges>

#include "compiler/random.h"
#include "runtime/text/multiwords.h"
#include "runtime/text/sentences.h"
#include "runtime/text/tokens.h"

namespace oksa::text {
namespace {

std::vector<std::string> split(std::string_view text, char separator) {
  std::vector<std::string> parts;
  for (const auto part : std::views::split(text, separator)) parts.emplace_back(part.begin(), part.end());
  return parts;
}

std::string toy_word(Random& random) {
  std::string word;
  for (size_t left = 2 + random.below(3); left > 0; --left)
    word += {"ktlmnsrv"[random.below(8)], "aeiou"[random.below(5)]};
  return word;
}

std::string capitalised(std::string word) {
  word[0] = static_cast<char>(word[0] - 'a' + 'A');
  return word;
}

std::string toy_phrase(Random& random) {
  const std::string word = toy_word(random);
  const std::array<std::string, 8> rare{"zum=zu+dem",
                                        word + "qu=" + word + "+qu",
                                        "Dr. " + capitalised(word),
                                        capitalised(word),
                                        std::to_string(1 + random.below(30)) + ". " + word,
                                        std::to_string(1 + random.below(99)) + "~000 " + word,
                                        word + "|, " + toy_word(random),
                                        "\"|" + word + "|\""};
  return random.chance(0.3F) ? rare[random.below(rare.size())] : word;
}

}  // namespace

corpus::Sentence toy_sentence(std::string_view notation) {
  corpus::Sentence sentence;
  for (const std::string& chunk : split(notation, ' ')) {
    for (std::string token : split(chunk, '|')) {
      std::ranges::replace(token, '~', ' ');
      const std::vector<std::string> sides = split(token, '=');
      const std::vector<std::string> words = split(sides.back(), '+');
      sentence.tokens.push_back({sides.front(), sentence.words.size(), words.size(), false});
      for (const std::string& word : words) sentence.words.push_back({.form = word});
    }
    sentence.tokens.back().space_after = true;
  }
  return sentence;
}

corpus::Treebank toy_treebank() {
  Random random(1);
  corpus::Treebank treebank;
  while (treebank.size() < 400) {
    std::string notation = capitalised(toy_word(random));
    for (size_t left = 1 + random.below(8); left > 0; --left) notation += ' ' + toy_phrase(random);
    treebank.push_back(toy_sentence(notation + ' ' + toy_word(random) + (random.chance(0.9F) ? "|." : "|?")));
  }
  return treebank;
}

const fb::TextT& toy_tables() {
  static const auto tables = train_text(toy_treebank(), {}, "", {});
  return *tables;
}

const Layer& toy_layer() {
  static const Layer layer(toy_tables());
  return layer;
}

std::vector<std::string> sentences_of(const Rules& rules, std::string_view text, Input input) {
  std::vector<std::string> sentences;
  while (const auto found = find_sentence(rules, text, input, Feed::end)) {
    sentences.emplace_back(text.substr(0, found->end));
    text.remove_prefix(found->end);
  }
  return sentences;
}

std::string words_of(const Rules& rules, std::string_view token) {
  std::vector<Character> spelling(token.size());
  spelling.resize(rules.alphabet.normalise(token, spelling.data()));
  Expansion expansion{};
  expand(rules, token, spelling, expansion);
  std::string words(expansion.forms[0]);
  for (size_t index = 1; index < expansion.count; ++index) words += '+' + std::string(expansion.forms[index]);
  return words;
}

std::string tokens_of(const Rules& rules, std::string_view text, Input input) {
  std::string shown;
  for (const std::string& sentence : sentences_of(rules, text, input)) {
    Tokenizer tokenizer(rules, sentence, input);
    std::string_view separator = shown.empty() ? "" : " ‖ ";
    while (const auto token = tokenizer.next())
      shown.append(std::exchange(separator, "|")).append(sentence, token->start, token->end - token->start);
  }
  return shown;
}

}  // namespace oksa::text
