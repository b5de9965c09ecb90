#include <doctest/doctest.h>

#include <string>
#include <vector>

#include "compiler/text/unicode.h"
#include "runtime/text/lexicon.h"
#include "tests/text/toy.h"

namespace oksa::text {
namespace {

TEST_CASE("a listed multiword token keeps its casing") {
  const Rules rules = toy_layer().rules();
  CHECK(words_of(rules, "zum") == "zu+dem");
  CHECK(words_of(rules, "Zum") == "Zu+dem");
  CHECK(words_of(rules, "ZUM") == "ZU+DEM");
}

TEST_CASE("a clitic is cut from a word that training never saw, and the token's own bytes are kept") {
  const Rules rules = toy_layer().rules();
  CHECK(words_of(rules, "Baha\u00ADpaqu") == "Baha\u00ADpa+qu");
  CHECK(words_of(rules, "ＭＩＫＡＱＵ") == "ＭＩＫＡ+ＱＵ");
  CHECK(words_of(rules, "bahapa") == "bahapa");
  CHECK(words_of(rules, "kala.org/mikaqu") == "kala.org/mikaqu");
}

TEST_CASE("a clitic that starts inside a syllable is split from consonants that training never saw") {
  corpus::Treebank treebank;
  for (char32_t row = U'ለ'; row < U'ቈ'; row += 8) {
    for (const std::string stem : {"ገበ", "ደ", "ዘመ", "ከ"}) {
      const std::string bare = stem + encode(std::u32string{row + 5});
      treebank.push_back(toy_sentence(stem + encode(std::u32string{row + 1}) + "ን=" + bare + "+ኡ+ን " + bare + " ።"));
    }
  }
  const Layer layer(*train_text(treebank, {}, "", {}));
  CHECK(words_of(layer.rules(), "ወፈጡን") == "ወፈጥ+ኡ+ን");
  CHECK(words_of(layer.rules(), "ወፈጥ") == "ወፈጥ");
}

class UserLexicon {
 public:
  explicit UserLexicon(std::string text) : text_(std::move(text)), memory_(Lexicon::memory_size(text_) + 1) {
    built_ = Lexicon::build(toy_layer().rules().alphabet, text_, std::span(memory_).subspan(1));
  }

  [[nodiscard]] size_t error_line() const { return built_.error_or(0); }
  [[nodiscard]] Rules rules() const { return toy_layer().rules(built_.value()); }

  [[nodiscard]] std::string lemma(std::string_view form) const {
    std::vector<Character> spelling(form.size());
    spelling.resize(rules().alphabet.normalise(form, spelling.data()));
    return std::string(built_.value()->lemma(spelling));
  }

 private:
  std::string text_;
  std::vector<std::byte> memory_;
  std::expected<const Lexicon*, size_t> built_;
};

TEST_CASE("a lexicon's tokens stay whole, and its abbreviations end no sentence") {
  const UserLexicon lexicon("C++\n.NET\nYahoo!\nkalamita.\nSan Remo -> San Remo\nzum\n");
  CHECK(tokens_of(lexicon.rules(), "Kala c++, .NET Yahoo! Mika Kalamita. Sumi San Remo.") ==
        "Kala|c++|,|.NET|Yahoo!|Mika|Kalamita.|Sumi|San Remo|.");
  CHECK(tokens_of(lexicon.rules(), "Kala San\nRemo San Remona.") == "Kala|San|Remo|San|Remona|.");
  CHECK(words_of(lexicon.rules(), "zum") == "zum");
}

TEST_CASE("a lexicon gives lemmas however it was saved, and an entry in the same case wins") {
  const std::string long_form = std::string(59, 'a') + "o\u0308" + std::string(100, 'a');
  const UserLexicon lexicon(
      "\uFEFF# Lemmas\r\n\r\nmeni\tmennä\r\n  o\u0308ita = yö \rRuusu->Ruusu\nruusu → ruusu\n#tag\n" + long_form +
      "\tpitkä");
  CHECK(lexicon.lemma("MENI") == "mennä");
  CHECK(lexicon.lemma("öita") == "yö");
  CHECK(lexicon.lemma("Ruusu") == "Ruusu");
  CHECK(lexicon.lemma("ruusu") == "ruusu");
  CHECK(lexicon.lemma(long_form) == "pitkä");
  CHECK(lexicon.lemma("#tag").empty());
  CHECK(lexicon.lemma("tuli").empty());
}

TEST_CASE("an unclear line of a lexicon is refused by its number") {
  CHECK(UserLexicon("").error_line() == 0);
  CHECK(UserLexicon("z. B.\na\tb\na\tb").error_line() == 0);
  CHECK(UserLexicon("kala\r\n\r\nmeni mennä").error_line() == 3);
  for (const char* row : {"1,5\nmeni,mennä", "1;5\nmeni;mennä", "\"\n\"meni\"\t\"mennä\""})
    CHECK(UserLexicon(row).error_line() == 2);
  CHECK(UserLexicon("a\tb\na\tc").error_line() == 2);
  CHECK(UserLexicon("a\tb\tNOUN").error_line() == 1);
  CHECK(UserLexicon("a\n" + std::string(256, 'a')).error_line() == 2);
}

}  // namespace
}  // namespace oksa::text
