#include "runtime/text/multiwords.h"

#include <algorithm>

#include "runtime/key_table.h"
#include "runtime/string_list.h"
#include "runtime/text/affixes.h"
#include "runtime/text/lexicon.h"
#include "runtime/utf8.h"

namespace oksa::text {
namespace {

static_assert(Parts::capacity * utf8::longest_character <= Expansion::most_bytes);

bool find_words(const fb::Multiwords& table, Spelling spelling, Parts& words) {
  const fb::Affixes* affixes = table.affixes();
  if (affixes == nullptr && table.entries()->bytes()->empty()) return false;
  const uint16_t entry = KeyTable(*table.tokens()).find(finish(folded_hash(spelling)));
  if (entry != KeyTable::missing) {
    words.add(Strings(*table.entries())[entry]);
    return !words.is_full();
  }
  if (affixes == nullptr || !is_letter(spelling.back().kind) || !can_be_cut(spelling)) return false;
  return AffixSearch(*affixes, {affixes->stems()->data(), affixes->stems()->size()}, spelling).find_words(words);
}

// Whether the words are from two to eight runs of characters that a token could hold.
bool are_well_formed(const Alphabet& alphabet, std::span<const char32_t> words) {
  constexpr char32_t surrogates = 0xD800 >> 11;
  size_t count = 1;
  char32_t previous = ' ';
  for (const char32_t code : words) {
    if (code == ' ' ? previous == ' ' : alphabet.role(code) >= Role::space) return false;
    if (code >> 11 == surrogates || code == KeyTable::missing) return false;
    if (code == ' ') ++count;
    previous = code;
  }
  return previous != ' ' && count > 1 && count <= Expansion::most_words;
}

// Gives the words as slices of the token, if they spell it.
bool cut(std::string_view token, Spelling spelling, std::span<const char32_t> words, Expansion& out) {
  size_t index = 0;
  size_t start = 0;
  out.count = 0;
  for (const char32_t code : words) {
    if (index == spelling.size()) return false;
    if (code != ' ') {
      if (spelling[index++].folded != code) return false;
      continue;
    }
    const size_t end = spelling[index].start;
    if (end == spelling[index - 1].start) return false;
    out.forms[out.count++] = {token.data() + start, end - start};
    start = end;
  }
  out.forms[out.count++] = {token.data() + start, token.size() - start};
  return index == spelling.size();
}

// A character keeps its case for as long as the words follow the token. The rest are capitals if all the token is.
void spell(const Alphabet& alphabet, Spelling spelling, std::span<const char32_t> words, Expansion& out) {
  const bool is_capitals =
      spelling.size() > 1 && spelling[0].kind == Kind::upper && spelling.back().kind == Kind::upper;
  char* start = out.storage.data();
  char* end = start;
  size_t index = 0;
  out.count = 0;
  for (char32_t code : words) {
    if (code == ' ') {
      out.forms[out.count++] = {start, end};
      start = end;
      continue;
    }
    const bool follows = index < spelling.size() && (index == 0 || spelling[index].folded == code);
    if (is_capitals || (follows && spelling[index].kind == Kind::upper)) code = alphabet.upper(code);
    index = follows ? index + 1 : spelling.size();
    end = utf8::encode(code, end);
  }
  out.forms[out.count++] = {start, end};
}

}  // namespace

bool can_be_cut(Spelling token) {
  return std::ranges::none_of(token, [](const Character& character) {
    return character.kind >= Kind::symbol || character.cased == '@' || character.cased == '/' || character.cased == '.';
  });
}

void expand(const Rules& rules, std::string_view token, Spelling spelling, Expansion& out) {
  out.count = 1;
  out.is_cut = true;
  out.forms[0] = token;
  const fb::Multiwords* table = rules.tables->multiwords();
  if (table == nullptr || spelling.empty() || (rules.lexicon != nullptr && rules.lexicon->lists(spelling))) return;
  Parts found;
  if (!find_words(*table, spelling, found)) return;
  const std::span<const char32_t> words(found.codes.data(), found.size);
  if (!are_well_formed(rules.alphabet, words)) return;
  out.is_cut = cut(token, spelling, words, out);
  if (!out.is_cut) spell(rules.alphabet, spelling, words, out);
}

}  // namespace oksa::text
