#include <doctest/doctest.h>

#include <algorithm>
#include <string>

#include "compiler/random.h"
#include "runtime/text/sentences.h"
#include "tests/text/toy.h"

namespace oksa::text {
namespace {

std::string tokens(std::string_view text, Input input = Input::text) {
  return tokens_of(toy_layer().rules(), text, input);
}

std::string repeated(std::string_view text, size_t times) {
  std::string result;
  while (times-- > 0) result += text;
  return result;
}

TEST_CASE("stops end sentences, and the dots of titles, initials and ordinals do not") {
  CHECK(tokens("Kala sumi tore. Mika lune? Vesa tuli!") == "Kala|sumi|tore|. ‖ Mika|lune|? ‖ Vesa|tuli|!");
  CHECK(tokens("Kala Dr. Mina 12. tore M. T. Rova sulo.") == "Kala|Dr.|Mina|12.|tore|M.|T.|Rova|sulo|.");
  CHECK(tokens("Kala Trv. Mina tore.") == "Kala|Trv.|Mina|tore|.");
  CHECK(tokens("Kala sumi 1987. Mika lune.") == "Kala|sumi|1987|. ‖ Mika|lune|.");
  CHECK(tokens("“Kala sumi tore.” Mika (lune) sato…") == "“|Kala|sumi|tore|.|” ‖ Mika|(|lune|)|sato|…");
  CHECK(tokens("kala sumi toreka. mika lune sato.") == "kala|sumi|toreka|. ‖ mika|lune|sato|.");
  CHECK(tokens("KALA SUMI TOREKA. MIKA LUNE.") == "KALA|SUMI|TOREKA|. ‖ MIKA|LUNE|.");
}

TEST_CASE("a blank line ends a sentence and one line break does not, with any line end") {
  for (const std::string end : {"\n", "\r\n", "\r", "\u0085", "\u2028"}) {
    CHECK(tokens("Kala sumi" + end + "tore" + end + " " + end + "mika") == "Kala|sumi|tore ‖ mika");
    CHECK(tokens("Kala toreka. Sumi" + end + end + "tore" + end, Input::lines) == "Kala|toreka|.|Sumi ‖ tore");
  }
  CHECK(tokens("Kala\n\fsumi\u2029tore") == "Kala|sumi ‖ tore");
  CHECK(tokens(" \n\u200B\t\n").empty());
}

TEST_CASE("addresses, numbers, suffixed names and emoji stay whole") {
  for (const std::string token : {"https://a.example/b_(c)/d?e=1&f=2#g",
                                  "www.kala.example",
                                  "kala.org",
                                  "kala.org/sumi",
                                  "a.b+c@kala.co.uk",
                                  "info@kala.org'ta",
                                  "1,234.56",
                                  "31.12.1999",
                                  "2024-02-29",
                                  "1/2/2003",
                                  "23:59",
                                  "45 000",
                                  "Mika’ta",
                                  "NATO:ssa",
                                  "#sumi",
                                  "🧑🏿\u200D🚀",
                                  "🇪🇪",
                                  "❤\uFE0F",
                                  "7\uFE0F\u20E3",
                                  "ta\u00ADlo",
                                  "a\u0301ra",
                                  "漢字"}) {
    CAPTURE(token);
    CHECK(tokens("Kala " + token + ", sumi (" + token + ") tore " + token + ".") ==
          "Kala|" + token + "|,|sumi|(|" + token + "|)|tore|" + token + "|.");
  }
  CHECK(tokens("Kala🇪🇪🇫🇮🙂sumi") == "Kala|🇪🇪|🇫🇮|🙂|sumi");
}

TEST_CASE("controls and invisible characters at the edge of a word lie between tokens") {
  CHECK(tokens("\uFEFFKala\u200E \u200Fsumi\x01tore\u200B.\x1B") == "Kala|sumi|tore|.");
}

TEST_CASE("horizontal and vertical input are split only where the caller did, even with no trained tokenizer") {
  const Layer layer(*train_text(toy_treebank(), {}, "", {.tokens = false}));
  REQUIRE(valid(*layer.rules().tables));
  CHECK(tokens_of(layer.rules(), "a, b.c  d.\ne", Input::horizontal) == "a,|b.c|d. ‖ e");
  CHECK(tokens_of(layer.rules(), "a b \r\nc.\r\n\r\n\r\nd\n", Input::vertical) == "a b|c. ‖ d");
  CHECK(words_of(layer.rules(), "zum") == "zum");
}

TEST_CASE("a finished line is given at once only in a pause") {
  const Rules rules = toy_layer().rules();
  CHECK(!find_sentence(rules, "kala\n\n", Input::lines, Feed::more));
  CHECK(!find_sentence(rules, "kala\r", Input::lines, Feed::pause));
  CHECK(find_sentence(rules, "kala\n\n", Input::lines, Feed::pause)->end == 5);
  CHECK(find_sentence(rules, "kala\n\n", Input::lines, Feed::end)->end == 6);
  CHECK(find_sentence(rules, "kala\n\ns", Input::lines, Feed::more)->end == 5);
}

TEST_CASE("a sentence past the limit is cut at its likeliest boundary") {
  const Rules rules = toy_layer().rules();
  const std::string clause = repeated("kala ", 150) + "sumi, ";
  CHECK(sentences_of(rules, clause + clause) == std::vector{clause, clause});
  for (const std::string& sentence : sentences_of(rules, repeated("ka", 20000))) CHECK(sentence.size() <= 32 * 256);
  CHECK(sentences_of(rules, repeated("kala ", 1000), Input::lines).size() == 1);
}

TEST_CASE("a token past the limit is not cut before a mark") {
  const Rules rules(*toy_layer().rules().tables, 256, 100, nullptr);
  const std::string shown = tokens_of(rules, repeated("a\u0301", 200));
  CHECK(std::ranges::count(shown, '|') >= 5);
  CHECK(!shown.contains("|\u0301"));
}

TEST_CASE("raw text teaches abbreviations that the treebank lacks") {
  const std::string raw = repeated("Sumi lune Tavesi. Mika tore.\nKala sumi tore.\nMika sato lune.\n", 20);
  const std::string_view text = "Kala Tavesi. Rova tore.";
  CHECK(sentences_of(toy_layer().rules(), text).size() == 2);
  CHECK(sentences_of(Layer(*train_text(toy_treebank(), {}, raw, {})).rules(), text).size() == 1);
}

TEST_CASE("a script without spaces is split between its letters") {
  const std::array words{"山川", "日", "月火", "水木金", "土", "花鳥"};
  Random random(2);
  corpus::Treebank treebank;
  while (treebank.size() < 100) {
    std::string notation;
    for (size_t left = 2 + random.below(6); left > 0; --left) notation += words[random.below(6)] + std::string("|");
    treebank.push_back(toy_sentence(notation + "。"));
    treebank.back().tokens.back().space_after = false;
  }
  const Layer layer(*train_text(treebank, {}, "", {}));
  CHECK(tokens_of(layer.rules(), "花鳥日水木金。土山川月火。") == "花鳥|日|水木金|。 ‖ 土|山川|月火|。");
}

TEST_CASE("a script's own stop is found however it is typed and spaced") {
  corpus::Treebank treebank;
  for (const char* notation : {"ሰላም ከተማ ደረሰ ።", "ወንዙ ሞላ ።", "ገበያ ዛሬ ተከፈተ ።", "መኪና ቆመ ?"})
    treebank.push_back(toy_sentence(notation));
  const Layer layer(*train_text(treebank, {}, "", {}));
  for (const std::string stop : {"።", "፡፡", "::"})
    CHECK(tokens_of(layer.rules(), "ወንዙ፡ደረሰ" + stop + " ገበያ ሞላ" + stop) == "ወንዙ|፡|ደረሰ|" + stop + " ‖ ገበያ|ሞላ|" + stop);
}

TEST_CASE("the same seed gives the same tables, and a small layer is small") {
  const auto bytes = [](const fb::TextT& tables) {
    flatbuffers::FlatBufferBuilder builder;
    builder.Finish(fb::Text::Pack(builder, &tables));
    return std::vector(builder.GetBufferPointer(), builder.GetBufferPointer() + builder.GetSize());
  };
  CHECK(bytes(*train_text(toy_treebank(), {}, "", {})) == bytes(toy_tables()));
  CHECK(bytes(*train_text(toy_treebank(), {}, "", {.small = true})).size() < 45'000);
}

}  // namespace
}  // namespace oksa::text
