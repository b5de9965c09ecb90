#include "compiler/text/affix_rules.h"

#include <algorithm>
#include <array>
#include <map>
#include <ranges>
#include <tuple>

#include "compiler/model/tables.h"
#include "compiler/text/unicode.h"
#include "runtime/text/affixes.h"
#include "runtime/text/alphabet.h"

namespace oksa::text {
namespace {

// Unicode lays Ethiopic out with a consonant a row and a vowel a column. The sixth column has no vowel.
constexpr char32_t first_syllable = 0x1200;
constexpr char32_t syllables_end = 0x1358;
constexpr char32_t row_size = 8;
constexpr char32_t bare_column = 5;
constexpr char32_t first_vowel = 0xE000;
// How each column's vowel is written at the start of a word.
constexpr std::u32string_view lone_vowels = U"ኧኡኢኣኤእኦዋ";

void add_syllabary(fb::AffixesT& table, std::span<const TokenType> types) {
  const auto is_syllabic = [](const TokenType& type) {
    return type.words.size() > 1 && type.words[0][0] >= first_syllable && type.words[0][0] < syllables_end;
  };
  std::map<uint32_t, uint16_t> syllables;
  const char32_t end = std::ranges::any_of(types, is_syllabic) ? syllables_end : first_syllable;
  table.first_syllable = first_syllable;
  for (char32_t code = first_syllable; code < end; ++code) {
    const char32_t column = code % row_size;
    const char32_t consonant = code - column + bare_column;
    const bool is_whole = column == bare_column || consonant == lone_vowels[bare_column];
    table.syllable_parts.push_back(static_cast<uint16_t>(is_whole ? code : consonant));
    table.syllable_parts.push_back(static_cast<uint16_t>(is_whole ? 0 : first_vowel + column));
    if (!is_whole) syllables[Alphabet::pair_key(consonant, first_vowel + column)] = static_cast<uint16_t>(code);
    syllables[Alphabet::pair_key(0, first_vowel + column)] = static_cast<uint16_t>(lone_vowels[column]);
  }
  table.syllables = make_key_table(syllables);
}

std::u32string parts_of(const fb::Affixes& table, std::u32string_view word) {
  Parts parts{};
  for (const char32_t code : word) add_parts(table, code, parts);
  return {parts.codes.data(), parts.size};
}

// A word that starts with a vowel may have shared a syllable with the word before it.
std::u32string parts_of_word(const fb::Affixes& table, std::u32string_view word) {
  std::u32string parts = parts_of(table, word);
  const size_t column = parts.empty() ? bare_column : lone_vowels.substr(0, row_size - 1).find(parts[0]);
  if (column != bare_column && column != std::u32string_view::npos && !table.syllable_parts()->empty())
    parts[0] = first_vowel + static_cast<char32_t>(column);
  return parts;
}

struct Rule {
  Side side;
  std::u32string edge;  // From the token's edge inwards.
  std::u32string replacement;
  std::string tags;  // Of its words, in the first token that showed the rule.

  bool operator<(const Rule& other) const {
    return std::tie(side, edge, replacement) < std::tie(other.side, other.edge, other.replacement);
  }
};

struct Overlap {
  size_t in_token = 0;
  size_t in_stem = 0;
  size_t size = 0;
};

// The longest run of parts that the two share. Of equals, the one nearest to where the stem should be.
Overlap longest_overlap(std::u32string_view token, std::u32string_view stem, size_t expected) {
  const auto distance = [&](size_t start) { return start > expected ? start - expected : expected - start; };
  Overlap best;
  for (size_t in_token = 0; in_token < token.size(); ++in_token) {
    for (size_t in_stem = 0; in_stem < stem.size(); ++in_stem) {
      const auto rest = token.substr(in_token);
      const auto size = static_cast<size_t>(std::ranges::mismatch(rest, stem.substr(in_stem)).in1 - rest.begin());
      if (size > best.size || (size == best.size && distance(in_token) < distance(best.in_token)))
        best = {in_token, in_stem, size};
    }
  }
  return best;
}

std::optional<std::array<Rule, 2>> rules_of(const fb::Affixes& table, const TokenType& type,
                                            const Derivation& derivation) {
  std::array<Rule, 2> rules{{{Side::start}, {Side::end}}};
  if (type.words.size() == 1) return rules;
  auto& [start, end] = rules;
  for (size_t index = 0; index < type.words.size(); ++index) {
    if (index < derivation.stem_word) start.replacement += parts_of_word(table, type.words[index]) + U' ';
    if (index > derivation.stem_word) end.replacement += U' ' + parts_of_word(table, type.words[index]);
    if (index != derivation.stem_word) (index < derivation.stem_word ? start : end).tags += type.tags[index];
  }
  const std::u32string token =
      parts_of(table, std::u32string(std::from_range, type.spelling | std::views::transform(&Character::folded)));
  const Overlap overlap = longest_overlap(token, derivation.stem, start.replacement.size() - derivation.stem_word);
  if (overlap.size == 0) return std::nullopt;
  start.edge = token.substr(0, overlap.in_token);
  start.replacement += derivation.stem.substr(0, overlap.in_stem);
  end.edge.assign_range(token.substr(overlap.in_token + overlap.size) | std::views::reverse);
  end.replacement.insert(0, derivation.stem.substr(overlap.in_stem + overlap.size));
  return rules;
}

// The stem is a content word. Among several, or with no tags, it is long and in few other multiword tokens.
std::vector<Derivation> find_stems(const fb::Affixes& table, std::span<const TokenType> types) {
  constexpr std::array<std::string_view, 5> content_tags{"NOUN", "PROPN", "VERB", "ADJ", "NUM"};
  std::map<std::u32string, int> uses;
  for (const TokenType& type : types)
    for (const std::u32string& word : type.words) uses[word] += type.words.size() > 1 ? 1 : 0;
  std::vector<Derivation> derivations;
  for (const TokenType& type : types) {
    const auto oddity = [&](const std::u32string& word) {
      const bool is_content =
          std::ranges::contains(content_tags, type.tags[static_cast<size_t>(&word - type.words.data())]);
      return std::pair(is_content, static_cast<double>(word.size() * word.size()) / (uses[word] + 1));
    };
    const auto stem = static_cast<size_t>(std::ranges::max_element(type.words, {}, oddity) - type.words.begin());
    derivations.push_back({.stem_word = stem,
                           .stem = parts_of_word(table, type.words[stem]),
                           .stem_lemma = parts_of_word(table, type.lemmas[stem])});
  }
  return derivations;
}

// A rule that gives no word has its side's number for both.
fb::AffixWords words_of(const Rule& rule) {
  std::u32string words = rule.replacement;
  if (rule.side == Side::start) std::ranges::reverse(words);
  const auto hash = [&](const std::u32string& text) {
    return (stem_key(text) << 1 | 2) + std::to_underlying(rule.side);
  };
  const size_t first_space = words.find(' ');
  if (first_space == std::u32string::npos) {
    const uint32_t side = std::to_underlying(rule.side);
    return {words.empty() && rule.edge.empty() ? side : hash(words + U' ' + rule.edge), side, side};
  }
  return {hash(words.substr(0, words.find(' ', first_space + 1))), hash(words.substr(words.rfind(' '))),
          hash(decode(rule.tags))};
}

// Numbers the rules, and writes them to the table in groups that match the same parts.
void write_rules(std::map<Rule, uint16_t>& rules, fb::AffixesT& table) {
  std::map<uint32_t, uint16_t> groups;
  std::vector<std::string> replacements;
  for (auto& [rule, number] : rules) {
    // Rules are sorted, so a new edge comes after all the shorter ones that lead to it.
    uint64_t hash = AffixSearch::empty_edge(rule.side);
    for (size_t length = 0; length <= rule.edge.size(); hash = mix(hash, rule.edge[length++]))
      if (groups.emplace(finish(hash), static_cast<uint16_t>(groups.size())).second)
        table.group_starts.push_back(static_cast<uint16_t>(replacements.size()));
    number = static_cast<uint16_t>(replacements.size());
    replacements.push_back(encode(rule.replacement));
    table.words.push_back(words_of(rule));
  }
  table.group_starts.push_back(static_cast<uint16_t>(replacements.size()));
  table.groups = make_key_table(groups);
  table.replacements = make_strings(replacements);
}

std::map<Rule, uint16_t> commonest(const std::map<Rule, size_t>& counts, size_t most_rules) {
  std::vector<std::pair<Rule, size_t>> ranked(std::from_range, counts);
  std::ranges::stable_sort(ranked, {},
                           [](const auto& entry) { return std::pair(~entry.second, entry.first.edge.size()); });
  std::map<Rule, uint16_t> kept{{{Side::start}, 0}, {{Side::end}, 0}};
  for (const auto& [rule, count] : ranked | std::views::take(most_rules)) kept[rule] = 0;
  return kept;
}

}  // namespace

AffixRules find_affix_rules(std::span<const TokenType> types, size_t most_rules) {
  auto table = std::make_unique<fb::AffixesT>();
  add_syllabary(*table, types);
  table->groups = make_key_table({});
  table->replacements = make_strings({});
  table->weights = {0};
  table->stems = {0};
  const Packed<fb::Affixes> syllabary(*table);

  std::vector<Derivation> derivations = find_stems(*syllabary, types);
  std::vector<std::optional<std::array<Rule, 2>>> found;
  std::map<Rule, size_t> counts;
  for (const auto& [type, derivation] : std::views::zip(types, derivations))
    if (const auto& pair = found.emplace_back(rules_of(*syllabary, type, derivation)))
      for (const Rule& rule : *pair) ++counts[rule];
  std::map<Rule, uint16_t> rules = commonest(counts, most_rules);
  write_rules(rules, *table);

  const auto number = [&](const Rule& rule) {
    return rules.contains(rule) ? std::optional(rules.at(rule)) : std::nullopt;
  };
  for (auto&& [pair, derivation] : std::views::zip(found, derivations)) {
    if (!pair) continue;
    derivation.start_rule = number((*pair)[0]);
    derivation.end_rule = number((*pair)[1]);
  }
  return {std::move(table), std::move(derivations)};
}

}  // namespace oksa::text
