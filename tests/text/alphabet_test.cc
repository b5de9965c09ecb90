#include "compiler/text/alphabet.h"

#include <doctest/doctest.h>

#include <string>
#include <vector>

#include "compiler/model/tables.h"
#include "compiler/text/unicode.h"
#include "runtime/text/alphabet.h"

namespace oksa::text {
namespace {

Packed<fb::Alphabet> alphabet_of(const std::vector<std::string>& words, bool small = false) {
  return Packed<fb::Alphabet>(*make_alphabet("", {}, words, small));
}

std::string spell(const fb::Alphabet& table, std::string_view source, char32_t Character::* view = &Character::cased) {
  std::vector<Character> characters(source.size());
  characters.resize(Alphabet(table).normalise(source, characters.data()));
  std::u32string codes;
  for (const Character& character : characters) codes += character.*view;
  return encode(codes);
}

TEST_CASE("variant spellings become the plain one") {
  for (const bool small : {false, true}) {
    const auto table = alphabet_of({"sana", "بالا", "ሰላም", "бала"}, small);
    REQUIRE(Alphabet::valid(*table));
    CHECK(spell(*table, "po\u0308yta\u0308") == "pöytä");
    CHECK(spell(*table, "таи\u0306") == "тай");
    CHECK(spell(*table, "Auﬂage") == "Auflage");
    CHECK(spell(*table, "Ｗｏｒｔ１") == "Wort1");
    CHECK(spell(*table, "\u200Eta\u00ADlo\u2060") == "talo");
    CHECK(spell(*table, "ﺑﺎﻻ") == "بالا");
    CHECK(spell(*table, "بـــالا") == "بالا");
    CHECK(spell(*table, "«a’b»``") == "\"a'b\"\"");
    CHECK(spell(*table, "a‑b—c--d…") == "a-b–c–d...");
    CHECK(spell(*table, "።፡፡::؟") == "...?");
    CHECK(spell(*table, "1\u202F000") == "1 000");
    CHECK(spell(*table, "m² ½ №") == "m² ½ №");
    CHECK(spell(*table, "👩\u200D🚀") == "👩\u200D🚀");
    CHECK(spell(*table, "\u00AD") == "\u00AD");
  }
}

TEST_CASE("the data decides how I folds") {
  const auto turkish = alphabet_of({"kapı", "bir"});
  CHECK(spell(*turkish, "IRMAKİI\u0307", &Character::folded) == "ırmakii");
  CHECK(Alphabet(*turkish).upper('i') == U'İ');
  CHECK(Alphabet(*turkish).upper(U'ı') == U'I');
  const auto other = alphabet_of({"ilta"});
  CHECK(spell(*other, "IİÄЖΩ", &Character::folded) == "iiäжω");
  CHECK(Alphabet(*other).upper('i') == U'I');
}

}  // namespace
}  // namespace oksa::text
