#include "compiler/text/multiwords.h"

#include <algorithm>
#include <map>
#include <ranges>
#include <string>
#include <vector>

#include "compiler/model/tables.h"
#include "compiler/text/affixes.h"
#include "compiler/text/unicode.h"
#include "runtime/text/affixes.h"
#include "runtime/text/multiwords.h"

namespace oksa::text {
namespace {

std::vector<Character> spelling_of(const Alphabet& alphabet, std::string_view form) {
  std::vector<Character> spelling(form.size());
  spelling.resize(alphabet.normalise(form, spelling.data()));
  return spelling;
}

std::u32string folded(const Alphabet& alphabet, std::string_view form) {
  if (form.size() > Expansion::most_bytes) return {};
  return {std::from_range, spelling_of(alphabet, form) | std::views::transform(&Character::folded)};
}

// Whether the runtime could give these words. Some treebanks write `_` for a word that has no letters of its own.
bool is_usable(const std::vector<std::u32string>& words) {
  const auto is_odd = [](const std::u32string& word) { return word.empty() || word == U"_" || word.contains(' '); };
  return words.size() <= Expansion::most_words && std::ranges::none_of(words, is_odd) &&
         std::ranges::distance(words | std::views::join_with(U' ')) < static_cast<ptrdiff_t>(Parts::capacity);
}

TokenType analysis_of(const Alphabet& alphabet, const corpus::Sentence& sentence, const corpus::Token& token) {
  TokenType type{.form = token.form};
  for (const corpus::Word& word : std::span(sentence.words).subspan(token.first_word, token.word_count)) {
    type.words.push_back(folded(alphabet, word.form));
    type.lemmas.push_back(folded(alphabet, word.lemma));
    type.tags.push_back(word.upos);
  }
  return type;
}

// Commonest first.
std::vector<TokenType> collect_types(const Alphabet& alphabet, std::span<const corpus::Sentence> train) {
  std::map<std::u32string, std::map<std::vector<std::u32string>, TokenType>> analyses;
  for (const corpus::Sentence& sentence : train) {
    for (const corpus::Token& token : sentence.tokens) {
      const TokenType type = analysis_of(alphabet, sentence, token);
      const std::u32string key = folded(alphabet, token.form);
      if (key.empty() || !is_usable(type.words)) continue;
      ++analyses[key].emplace(type.words, type).first->second.count;
    }
  }
  std::vector<TokenType> types;
  for (const auto& rivals : analyses | std::views::values) {
    TokenType& type = types.emplace_back(std::ranges::max(rivals | std::views::values, {}, &TokenType::count));
    type.spelling = spelling_of(alphabet, type.form);
  }
  std::ranges::stable_sort(types, std::greater(), &TokenType::count);
  return types;
}

// Rules pay if new multiword tokens keep turning up. By Good and Turing, those seen once measure how often.
bool is_open_class(std::span<const TokenType> types) {
  constexpr size_t least_singletons = 8;
  constexpr size_t most_tokens_a_singleton = 1500;
  size_t tokens = 0;
  size_t singletons = 0;
  for (const TokenType& type : types) {
    tokens += type.count;
    singletons += type.count == 1 && type.words.size() > 1 ? 1 : 0;
  }
  return singletons >= least_singletons && singletons * most_tokens_a_singleton >= tokens;
}

bool is_expanded_rightly(const Rules& rules, const TokenType& type) {
  Expansion expansion{};
  expand(rules, type.form, type.spelling, expansion);
  const auto fold = [&](std::string_view form) { return folded(rules.alphabet, form); };
  if (type.words.size() == 1) return expansion.count == 1;
  return std::ranges::equal(std::span(expansion.forms).first(expansion.count), type.words, {}, fold);
}

// Lists the tokens that the rules get wrong, commonest first, until the room is used.
void list_exceptions(const Rules& rules, std::span<const TokenType> types, size_t room, fb::MultiwordsT& table) {
  constexpr size_t bytes_an_entry = 16;
  std::map<uint32_t, uint16_t> tokens;
  std::vector<std::string> entries{""};
  size_t used = 0;
  for (const TokenType& type : types) {
    if (used > room) break;
    if (is_expanded_rightly(rules, type)) continue;
    const bool is_whole = type.words.size() == 1;
    tokens[finish(folded_hash(type.spelling))] = is_whole ? 0 : static_cast<uint16_t>(entries.size());
    if (!is_whole) entries.push_back(encode(std::u32string(std::from_range, type.words | std::views::join_with(U' '))));
    used += bytes_an_entry + (is_whole ? 0 : entries.back().size());
  }
  table.tokens = make_key_table(tokens);
  table.entries = make_strings(entries);
}

}  // namespace

void train_multiwords(std::span<const corpus::Sentence> train, const TextOptions& options, fb::TextT& text) {
  text.multiwords = std::make_unique<fb::MultiwordsT>();
  text.multiwords->tokens = make_key_table({});
  text.multiwords->entries = make_strings({});
  const auto has_multiwords = [](const corpus::Sentence& sentence) {
    return sentence.words.size() > sentence.tokens.size();
  };
  if (std::ranges::none_of(train, has_multiwords)) return;
  const Packed<fb::Alphabet> alphabet(*text.alphabet);
  const std::vector<TokenType> types = collect_types(Alphabet(*alphabet), train);
  if (is_open_class(types)) text.multiwords->affixes = train_affixes(types, options);
  const Packed<fb::Text> without_exceptions(text);
  const Rules rules(*without_exceptions, Expansion::most_words, Expansion::most_bytes, nullptr);
  list_exceptions(rules, types, options.small ? 2500 : 20000, *text.multiwords);
}

}  // namespace oksa::text
