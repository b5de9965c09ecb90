#include <doctest/doctest.h>

#include "compiler/morphs/cutter.h"
#include "compiler/morphs/evaluation.h"
#include "compiler/morphs/markers.h"
#include "compiler/morphs/schemes.h"
#include "compiler/random.h"
#include "runtime/model/file.h"
#include "tests/morphs/language.h"

namespace oksa::morphs::test {
namespace {

std::string joined(std::string_view text) {
  std::string out;
  append_joined(text, out);
  return out;
}

std::string with_scheme(Scheme scheme, const char* upos, const std::vector<std::string_view>& morphs) {
  corpus::Word word{.upos = upos, .feats = "Case=Ine"};
  for (const std::string_view morph : morphs) word.form += morph;
  apply_scheme(scheme, morphs, word);
  return word.lemma + ' ' + word.feats;
}

}  // namespace

TEST_CASE("a word list reads the same however it was saved") {
  for (const char* content : {"3 talo\nkissa\n2 Talo\n", "\uFEFF# note\r\n3\ttalo \r\n\r\n  kissa\r\n2 TALO"}) {
    const Words list = read_words(records(content), alphabet());
    CHECK(!list.are_cut);
    CHECK(write_segmentation(list.words) == "5 talo\n1 kissa\n");
  }
}

TEST_CASE("a segmentation is read and written back, without FlatCat's tags") {
  const Words plain = read_words(records("4 talo + i + ssa\n1 c + + + +\n"), alphabet());
  CHECK((plain.are_cut && !plain.are_tagged));
  CHECK(write_segmentation(plain.words) == "4 talo + i + ssa\n1 c + + + +\n");
  const Words tagged = read_words(records("4 epä/PRE + usko/STM + n/SUF\n"), alphabet());
  CHECK(tagged.are_tagged);
  CHECK(write_segmentation(tagged.words) == "4 epä + usko + n\n");
}

TEST_CASE("annotations have alternatives, and may hold commas") {
  const auto read = read_annotations(records("abc a bc, ab c,abc\n1,5x 1,5 x, 1 , 5x\nabc a b c\n"), alphabet());
  REQUIRE(read.size() == 2);
  CHECK(read[0].alternatives == std::vector<Cuts>{0b10, 0b100, 0, 0b110});
  CHECK(read[1].alternatives == std::vector<Cuts>{0b1000, 0b110});
}

TEST_CASE("a system's analyses may be in any of three formats") {
  for (const char* content : {"talossa talo ssa\nja ja\n", "talo ssa\nja\n", "1 talo + ssa\n7 ja\n"}) {
    const auto read = read_any_analyses(records(content), alphabet());
    REQUIRE(read.size() == 2);
    CHECK(read[0].word == U"talossa");
    CHECK(read[0].alternatives == std::vector<Cuts>{0b10000});
  }
}

TEST_CASE("a malformed line is reported with its number") {
  for (const char* line : {"talo 3", "0 talo", "-1 talo", "1.5 talo", "3 talo ssa", "99999999999999999999 talo"})
    CHECK_THROWS_WITH(read_words(records(std::string("1 ja\n\n") + line), alphabet()), doctest::Contains(":3: "));
  const std::string long_word(70, 'a');
  for (const std::string& line :
       {std::string("talo"), std::string("talossa talo sta"), long_word + "b " + long_word + " b"})
    CHECK_THROWS_WITH(read_annotations(records("ja ja\n" + line), alphabet()), doctest::Contains(":2: "));
}

TEST_CASE("a word list that a spreadsheet saved is refused, but a few words like its lines are not") {
  for (const char* list : {"n,word\n3,talo\n2,ja\n", "word;n\ntalo;3\nja;2\n", "\n3\u00A0talo"})
    CHECK_THROWS_WITH(read_words(records(list), alphabet()), doctest::Contains(":2: "));
  CHECK(read_words(records("3,ja\n3,5\ntalo\n"), alphabet()).words.size() == 3);
}

TEST_CASE("boundaries are scored against the nearest alternative") {
  BoundaryScore score;
  score.add(std::array<Cuts, 2>{0b10, 0b1100}, std::array<Cuts, 1>{0b11100});
  score.add(std::array<Cuts, 1>{0b110}, std::array<Cuts, 1>{0});
  CHECK(score.overall().precision == doctest::Approx(2.0 / 3));
  CHECK(score.overall().recall == doctest::Approx(2.0 / 4));
  CHECK(score.by_word().precision == doctest::Approx(5.0 / 6));
  CHECK(score.by_word().recall == doctest::Approx(0.5));
}

TEST_CASE("joining gives any marked text back exactly") {
  const Model model = model_of(train_segmenter(training_words(), {.method = Method::baseline, .forced = U"→-"}).table);
  const fb::Model* const root = &model::root(model.handle());
  Cutter cutter({&root, 1}, 1);
  const std::vector<std::string> pieces{"→",    "←",      "→ ←", " ",   " ",        "\t",     "\n",
                                        "\r\n", "\u00A0", "–",   "lle", stems()[0], "\uFEFF", "."};
  Random random(1);
  size_t longer = 0;
  for (int round = 0; round < 3000; ++round) {
    std::string text;
    for (size_t count = random.below(12); count > 0; --count) text += pieces[random.below(pieces.size())];
    std::string marked;
    for_each_word(text, alphabet(), [&](std::string_view piece, bool is_word) {
      is_word ? append_marked(cutter.cut(piece), marked) : void(marked += piece);
    });
    longer += marked.contains("→ ←lle") ? 1 : 0;
    REQUIRE(joined(marked) == text);
  }
  CHECK(longer > 100);
}

TEST_CASE("stray markers are mended") {
  CHECK(joined("kunta→ ←liitokse→ ←n") == "kuntaliitoksen");
  CHECK(joined("talo ←ssa on") == "talossa on");
  CHECK(joined("talo→ on") == "talo on");
  CHECK(joined("talo→   ←ssa→←ni") == "talossani");
  CHECK(joined("talo→\n ←ssa → on ← se→") == "talo\n ssa on se");
}

TEST_CASE("each scheme makes its lemma and features") {
  const std::vector<std::string_view> morphs{"a", "b", "c", "d", "e"};
  CHECK(with_scheme(Scheme::closest_first, "NOUN", morphs) == "a suffix1=b|suffix2=c|suffix3=d|suffix4=e");
  CHECK(with_scheme(Scheme::farthest_first, "NOUN", morphs) == "a suffix1=e|suffix2=d|suffix3=c|suffix4=b");
  CHECK(with_scheme(Scheme::merged, "NOUN", morphs) == "abc suffix1=e|suffix2=d");
  CHECK(with_scheme(Scheme::merged, "NOUN", {"a", "b", "c", "d"}) == "a suffix1=d|suffix2=c|suffix3=b");
  CHECK(with_scheme(Scheme::nouns, "PRON", {"a", "b"}) == "a suffix1=b");
  CHECK(with_scheme(Scheme::nouns, "VERB", {"a", "b"}) == "a ");
  CHECK(with_scheme(Scheme::verbs, "VERB", {"a"}) == "a root=a");
  CHECK(with_scheme(Scheme::farthest_first, "PUNCT", {"."}) == ". ");
  CHECK(with_scheme(Scheme::farthest_first, "X", {"a", "|=b"}) == "a suffix1=%7C%3Db");
}

}  // namespace oksa::morphs::test
