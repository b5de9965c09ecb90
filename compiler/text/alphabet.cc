#include "compiler/text/alphabet.h"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <map>
#include <ranges>
#include <set>
#include <tuple>
#include <unordered_map>
#include <vector>

#include "compiler/model/tables.h"
#include "compiler/text/unicode.h"
#include "runtime/text/alphabet.h"

namespace oksa::text {
namespace {

// Above this lie only ideographs, tags and private use, and the tables treat them all as letters.
constexpr char32_t table_end = 0x20000;
constexpr char32_t ethiopic = 0x1200;

// What the training data shows of its writing system.
class Usage {
 public:
  Usage(std::span<const corpus::Sentence> train, std::span<const std::string> other_words) {
    for (const corpus::Sentence& sentence : train) add(sentence);
    for (const std::string& word : other_words) add(decode(word));
    size_t total = 0;
    std::map<char32_t, size_t> script_counts;
    for (const auto& [code, count] : counts_) {
      total += count;
      script_counts[script_of(code)] += role_of(code) == Role::letter ? count : 0;
    }
    for (const auto& [script, count] : script_counts)
      if (count * 100 > total) scripts_.insert(script);
  }

  [[nodiscard]] size_t count(char32_t code) const { return counts_.contains(code) ? counts_.at(code) : 0; }
  [[nodiscard]] bool uses_script_of(char32_t code) const { return scripts_.contains(script_of(code)); }

  // Whether tokens often meet between two letters of this one's script.
  [[nodiscard]] bool is_unspaced(char32_t code) const {
    const auto found = joints_.find(script_of(code));
    return found != joints_.end() && found->second * 5 > endings_.at(found->first);
  }

 private:
  void add(const std::u32string& word) {
    for (const char32_t code : word) ++counts_[code];
  }

  void add(const corpus::Sentence& sentence) {
    char32_t attached = 0;
    for (const corpus::Token& token : sentence.tokens) {
      const std::u32string form = decode(token.form);
      add(form);
      if (attached != 0 && role_of(form.front()) == Role::letter) ++joints_[script_of(attached)];
      const bool ends_in_letter = role_of(form.back()) <= Role::mark;
      if (ends_in_letter) ++endings_[script_of(form.back())];
      attached = ends_in_letter && !token.space_after ? form.back() : 0;
    }
  }

  std::unordered_map<char32_t, size_t> counts_;
  std::map<char32_t, size_t> endings_;
  std::map<char32_t, size_t> joints_;
  std::set<char32_t> scripts_{0};
};

using Rewrites = std::map<char32_t, std::u32string>;
using Pairs = std::map<std::pair<char32_t, char32_t>, char32_t>;

// Letters that old encodings and neighbours' keyboards put in place of a language's own.
void add_stand_ins(const Usage& usage, Rewrites& rewrites) {
  constexpr std::array<std::u32string_view, 12> stand_ins{U"şșŞȘ", U"șşȘŞ", U"ţțŢȚ", U"țţȚŢ", U"õőÕŐ", U"ûűÛŰ",
                                                          U"يی",   U"یى",   U"كک",   U"کك",   U"هە",   U"əәƏӘ"};
  for (const std::u32string_view letters : stand_ins) {
    if (usage.count(letters[1]) <= 50 * (usage.count(letters[0]) + 1)) continue;
    for (size_t index = 0; index < letters.size(); index += 2) {
      for (auto& spelling : rewrites | std::views::values)
        std::ranges::replace(spelling, letters[index], letters[index + 1]);
      rewrites[letters[index]] = {letters[index + 1]};
    }
  }
}

Rewrites make_rewrites(const Usage& usage, bool small) {
  constexpr size_t uses_of_a_real_letter = 50;  // Persian spells with a non-joiner.
  const auto is_rare_ligature = [](char32_t code) { return code > last_basic || (code >= 0xFC00 && code < 0xFE00); };
  Rewrites rewrites;
  for (char32_t code = 0; code < table_end; ++code) {
    if (small && is_rare_ligature(code)) continue;
    const std::u32string plain = plain_spelling(code);
    if (plain == std::u32string_view(&code, 1) || (code > last_basic && plain.empty())) continue;
    if (code == U'\u200C' && usage.count(code) >= uses_of_a_real_letter) continue;
    if (std::ranges::all_of(plain, [&](char32_t part) { return part == U'–' || usage.uses_script_of(part); }))
      rewrites[code] = plain;
  }
  add_stand_ins(usage, rewrites);
  return rewrites;
}

// Adds the steps by which a character's canonical decomposition composes again.
void add_composition(char32_t code, Pairs& pairs) {
  std::array<utf8proc_int32_t, 8> parts{};
  const auto count = utf8proc_decompose_char(static_cast<utf8proc_int32_t>(code), parts.data(), parts.size(),
                                             UTF8PROC_DECOMPOSE, nullptr);
  for (utf8proc_ssize_t index = 1; index < count; ++index) {
    std::array step{parts[0], parts[static_cast<size_t>(index)]};
    const std::pair<char32_t, char32_t> pair(step[0], step[1]);
    if (utf8proc_normalize_utf32(step.data(), 2, static_cast<utf8proc_option_t>(UTF8PROC_COMPOSE | UTF8PROC_STABLE)) !=
        1)
      return;
    parts[0] = step[0];
    pairs[pair] = static_cast<char32_t>(step[0]);
  }
}

Pairs make_pairs(const Usage& usage, const Rewrites& rewrites, bool small) {
  constexpr char32_t common_latin_end = 0x180;
  constexpr char32_t alphabets_end = 0x3100;
  Pairs pairs{{{'\'', '\''}, '"'}, {{'-', '-'}, U'–'}, {{U'–', '-'}, U'–'}, {{U'፡', U'፡'}, '.'}, {{U'፡', '-'}, ':'}};
  if (usage.uses_script_of(ethiopic)) pairs[{':', ':'}] = '.';
  for (char32_t code = 0x80; code < last_basic; ++code) {
    const bool is_near = code < common_latin_end || (script_of(code) != 0 && usage.uses_script_of(code));
    if (usage.count(code) > 0 || (code < alphabets_end && (is_near || !small))) add_composition(code, pairs);
  }
  for (char32_t& combined : pairs | std::views::values)
    if (rewrites.contains(combined) && rewrites.at(combined).size() == 1) combined = rewrites.at(combined)[0];
  return pairs;
}

// Gives each character the index of its trait.
class TraitMaker {
 public:
  TraitMaker(const Usage& usage, const Rewrites& rewrites, const Pairs& pairs, bool has_dotless_i, bool small)
      : usage_(&usage), rewrites_(&rewrites), has_dotless_i_(has_dotless_i), small_(small) {
    for (const auto& pair : pairs | std::views::keys) seconds_.insert(pair.second);
  }

  uint8_t index_of(char32_t code) {
    constexpr size_t most_traits_with_case = 200;  // Leaves room in a byte for all the others.
    Key key = describe(code);
    if (!indices_.contains(key) && traits_.size() >= most_traits_with_case) std::get<0>(key) = 0;
    const auto [found, is_new] = indices_.emplace(key, static_cast<uint8_t>(traits_.size()));
    if (is_new) traits_.push_back(std::make_from_tuple<fb::Trait>(key));
    return found->second;
  }

  [[nodiscard]] const std::vector<fb::Trait>& traits() const { return traits_; }

 private:
  using Key = std::tuple<int32_t, uint8_t, uint8_t, uint8_t, uint8_t>;

  [[nodiscard]] int32_t other_case(char32_t code, Kind kind) const {
    const auto letter = static_cast<utf8proc_int32_t>(code);
    if (has_dotless_i_ && (code == 'I' || code == 'i')) return static_cast<int32_t>(code == 'I' ? U'ı' : U'İ') - letter;
    if (kind == Kind::upper) return utf8proc_tolower(letter) - letter;
    return kind == Kind::lower && code != U'ß' ? utf8proc_toupper(letter) - letter : 0;
  }

  // To save room, the letters, digits and signs of a remote script are all just letters.
  [[nodiscard]] bool is_remote(char32_t code) const {
    const bool is_shared =
        code < 0x500 || (code >= 0x2000 && code < 0x3040) || (code >= 0xFE00 && code <= last_basic) || code >= 0x1F000;
    return !is_shared && (small_ || code > last_basic) && !usage_->uses_script_of(code);
  }

  [[nodiscard]] Key describe(char32_t code) const {
    Role role = role_of(code);
    Kind kind = kind_of(code);
    const bool is_rewritten = rewrites_->contains(code);
    if (role < Role::joiner && !is_rewritten && is_remote(code))
      std::tie(role, kind) = std::pair(Role::letter, Kind::caseless);
    if (role == Role::letter && usage_->is_unspaced(code)) role = Role::unspaced;
    return {other_case(code, kind), std::to_underlying(kind), std::to_underlying(role), is_rewritten,
            seconds_.contains(code)};
  }

  const Usage* usage_;
  const Rewrites* rewrites_;
  bool has_dotless_i_;
  bool small_;
  std::set<char32_t> seconds_;
  std::map<Key, uint8_t> indices_;
  std::vector<fb::Trait> traits_;
};

void fill_traits(const Usage& usage, TraitMaker maker, fb::AlphabetT& alphabet) {
  using Block = std::array<uint8_t, Alphabet::block_size>;
  // The data's own scripts go first, so that they never lose their case for want of room.
  for (char32_t code = 0; code < table_end; ++code)
    if (code < 0x180 || (script_of(code) != 0 && usage.uses_script_of(code))) maker.index_of(code);
  std::map<Block, uint16_t> numbers;
  for (char32_t first = 0; first <= table_end; first += Alphabet::block_size) {
    Block block{};
    for (uint32_t cell = 0; cell < block.size(); ++cell)
      block[cell] = maker.index_of(first < table_end ? first + cell : table_end);
    const auto [found, is_new] = numbers.emplace(block, static_cast<uint16_t>(numbers.size()));
    if (is_new) alphabet.cells.append_range(block);
    alphabet.blocks.push_back(found->second);
  }
  alphabet.traits = maker.traits();
}

void fill_rewrites(const Rewrites& rewrites, const Pairs& pairs, fb::AlphabetT& alphabet) {
  std::vector<std::string> replacements;
  std::map<std::u32string, uint16_t> numbers;
  std::map<uint32_t, uint16_t> entries;
  for (const auto& [code, plain] : rewrites) {
    const auto [found, is_new] = numbers.emplace(plain, static_cast<uint16_t>(numbers.size()));
    if (is_new) replacements.push_back(encode(plain));
    entries[Alphabet::rewrite_key(code)] = found->second;
  }
  alphabet.rewrites = make_key_table(entries);
  alphabet.replacements = make_strings(replacements);
  entries.clear();
  for (const auto& [pair, combined] : pairs)
    entries[Alphabet::pair_key(pair.first, pair.second)] = static_cast<uint16_t>(combined);
  alphabet.pairs = make_key_table(entries);
}

}  // namespace

std::unique_ptr<fb::AlphabetT> make_alphabet(std::string_view language, std::span<const corpus::Sentence> train,
                                             std::span<const std::string> other_words, bool small) {
  const Usage usage(train, other_words);
  const bool has_dotless_i = language == "tr" || language == "az" || usage.count(U'ı') * 10 > usage.count('i');
  const Rewrites rewrites = make_rewrites(usage, small);
  const Pairs pairs = make_pairs(usage, rewrites, small);
  auto alphabet = std::make_unique<fb::AlphabetT>();
  fill_traits(usage, TraitMaker(usage, rewrites, pairs, has_dotless_i, small), *alphabet);
  fill_rewrites(rewrites, pairs, *alphabet);
  return alphabet;
}

}  // namespace oksa::text
