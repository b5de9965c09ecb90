#include <doctest/doctest.h>

#include <format>

#include "compiler/model/writer.h"
#include "compiler/morphs/compounds.h"
#include "compiler/morphs/lemma_ranker.h"
#include "compiler/random.h"
#include "runtime/utf8.h"
#include "tests/morphs/language.h"

namespace oksa::morphs::test {
namespace {

fb::ModelT train_tables(const corpus::Treebank& train) {
  fb::ModelT model = empty_model();
  model.compounds = train_compounds(alphabet(), train, {}, 1, 20'000);
  model.lemma_ranker = train_lemma_ranker(alphabet(), train, {}, 1, 40'000);
  return model;
}

const fb::ModelT& marked_tables() {
  static const fb::ModelT tables = train_tables(treebank("", "#"));
  return tables;
}

// The lemma, and then each part as `form:lemma:start-end`.
std::string parts(const Model& model, std::string_view word, std::string_view lemma) {
  oksa_lookup result;
  check(oksa_parts(model.handle(), string_of(word), string_of(lemma), OKSA_UNIT_CODE_POINTS, &result));
  std::string text(view(result.lemma));
  for (const oksa_piece& part : std::span(result.pieces, result.count))
    text += std::format(" {}:{}:{}-{}", view(part.form), view(part.lemma), part.start, part.end);
  return text;
}

std::vector<std::string> lemmas(const Model& model, std::string_view word, size_t most) {
  oksa_lookup result;
  check(oksa_lemmas(model.handle(), string_of(word), most, &result));
  std::vector<std::string> found;
  for (const oksa_piece& piece : std::span(result.pieces, result.count)) found.emplace_back(view(piece.lemma));
  return found;
}

// Of 100 new compounds, how many are cut into their two stems.
int count_right_parts(const Model& model, std::string_view link) {
  int right = 0;
  for (size_t index = 0; index < 100; ++index) {
    const std::string first = stems()[index] + std::string(link);
    const std::string word = first + stems()[199 - index] + "lle";
    oksa_lookup result;
    check(oksa_parts(model.handle(), string_of(word), {}, OKSA_UNIT_BYTES, &result));
    right += result.count == 2 && view(result.pieces[0].form) == first &&
                     view(result.pieces[1].lemma) == stems()[199 - index]
                 ? 1
                 : 0;
  }
  return right;
}

std::string random_text(Random& random) {
  const std::vector<std::string> pieces{"#",  "#",      "-",      "lle", "A",    "ß",        "ﬁ",
                                        "😀", "\u00AD", "\u0301", "1",   "ovat", stems()[0], stems()[1]};
  std::string text;
  for (size_t count = random.below(random.chance(0.1F) ? 120 : 8); count > 0; --count)
    text += pieces[random.below(pieces.size())];
  return text;
}

// Whether the pieces are UTF-8, and their forms lie in order inside the word.
bool is_sound(const oksa_lookup& result, std::string_view word) {
  const auto is_text = [](oksa_string text) { return utf8::valid_prefix(view(text)) == text.size; };
  size_t end = 0;
  for (const oksa_piece& piece : std::span(result.pieces, result.count)) {
    if (!is_text(piece.form) || !is_text(piece.lemma) || piece.start < end || piece.end > word.size()) return false;
    if (view(piece.form) != word.substr(piece.start, piece.end - piece.start)) return false;
    end = piece.end;
  }
  return is_text(result.lemma) && (result.count == 0) == word.empty();
}

void look_up_noise(const oksa_model* model, Random& random) {
  const std::string word = random_text(random);
  const std::string lemma = random_text(random);
  oksa_lookup result;
  CAPTURE(word);
  CAPTURE(lemma);
  if (oksa_segment(model, string_of(word), OKSA_UNIT_BYTES, &result) == OKSA_OK) REQUIRE(is_sound(result, word));
  if (oksa_lemmas(model, string_of(word), OKSA_MOST_LEMMAS, &result) == OKSA_OK) REQUIRE(is_sound(result, word));
  REQUIRE(oksa_parts(model, string_of(word), string_of(lemma), OKSA_UNIT_BYTES, &result) == OKSA_OK);
  REQUIRE(is_sound(result, word));
}

}  // namespace

TEST_CASE("a treebank's marks are found, and its other signs are not") {
  CHECK(find_marks(treebank("", "#")) == U"#");
  corpus::Treebank alternatives = treebank("", "");
  for (corpus::Word& word : alternatives[1].words) word.lemma += '|' + word.form;
  for (corpus::Sentence& sentence : alternatives) sentence.words[1].lemma += "|x";
  CHECK(find_marks(alternatives).empty());
}

TEST_CASE("a lemma loses its marks, but keeps the form's hyphen and its own signs") {
  CHECK(without_marks("puu#tarha", "puutarhassa", U"#") == "puutarha");
  CHECK(without_marks("EU#tuomio#istuin", "EU-tuomioistuimen", U"#") == "EU-tuomioistuin");
  CHECK(without_marks("#peli#riippuvuus", "#peliriippuvuus", U"#") == "#peliriippuvuus");
  CHECK(without_marks("mälu_pulk", "mälu_pulkade", U"_=") == "mälu_pulk");
  CHECK(without_marks("=", "=", U"_=") == "=");
}

TEST_CASE("parts follow a lemma's marks into the form") {
  const Model model = model::compile(marked_tables());
  CHECK(parts(model, "Pääsiäisöinä", "pääsiäis#yö") == "pääsiäisyö Pääsiäis:pääsiäis:0-8 öinä:yö:8-12");
  CHECK(parts(model, "EU-tuomioistuimen", "EU#tuomio#istuin") ==
        "EU-tuomioistuin EU:EU:0-2 tuomio:tuomio:3-9 istuimen:istuin:9-17");
  CHECK(parts(model, "lastenklinikan", "lapsi#klinikka") == "lapsiklinikka lasten:lapsi:0-6 klinikan:klinikka:6-14");
  CHECK(parts(model, "tv", "tele#visio") == "televisio tv:televisio:0-2");
  CHECK(parts(model, "talossa", "talo") == "talo talossa:talo:0-7");
}

TEST_CASE("the parts of new compounds are learned from marks") {
  CHECK(count_right_parts(model::compile(marked_tables()), "") >= 90);
}

TEST_CASE("without marks, they are learned from counts and linking letters, if the language has compounds") {
  const fb::ModelT tables = train_tables(treebank("s", ""));
  REQUIRE(tables.compounds);
  CHECK(tables.compounds->unmarked);
  CHECK(count_right_parts(model::compile(tables), "s") >= 85);
  corpus::Treebank simple = treebank("", "");
  for (corpus::Sentence& sentence : simple) sentence.words = {sentence.words[1], sentence.words[2]};
  CHECK(!train_compounds(alphabet(), simple, {}, 1, 20'000));
}

TEST_CASE("a lone word's lemmas are ranked") {
  const Model model = model::compile(marked_tables());
  CHECK(lemmas(model, "zyzzalle", 1) == std::vector<std::string>{"zyzza"});
  CHECK(lemmas(model, "ovat", 3)[0] == "olla");
  CHECK(lemmas(model, "Ovat", 3)[0] == "olla");
  CHECK(std::ranges::contains(lemmas(model, "Zyzzalle", 3), "zyzza"));
  CHECK(lemmas(model, "”", 3) == std::vector<std::string>{"”"});
  CHECK(lemmas(model, std::string(999, 'a'), 3) == std::vector{std::string(999, 'a')});
}

TEST_CASE("a look-up refuses what it cannot do") {
  const Model model = model::compile(empty_model());
  oksa_lookup result;
  CHECK(oksa_segment(model.handle(), string_of("a"), OKSA_UNIT_BYTES, &result) == OKSA_ERROR_STAGE);
  CHECK(oksa_lemmas(model.handle(), string_of("a"), 3, &result) == OKSA_ERROR_STAGE);
  CHECK(oksa_lemmas(model.handle(), string_of("a"), OKSA_MOST_LEMMAS + 1, &result) == OKSA_ERROR_ARGUMENT);
  CHECK(oksa_parts(model.handle(), string_of("a"), string_of("\xFF"), OKSA_UNIT_BYTES, &result) == OKSA_ERROR_UTF8);
  CHECK(oksa_parts(model.handle(), string_of("a"), {}, 3, &result) == OKSA_ERROR_ARGUMENT);
}

TEST_CASE("any word is safe in a sound model, and in a damaged one that opens") {
  Random random(1);
  const auto annotations = annotate(std::span(words()).first(20));
  for (const Method method : {Method::boundaries, Method::baseline, Method::flatcat}) {
    fb::ModelT tables = marked_tables();
    tables.compounds->unmarked = method == Method::baseline;
    tables.segmenter = train_segmenter(training_words(), {.method = method, .annotations = annotations}).table;
    const std::string file = model::serialise(tables);
    const Model sound = model::compile(tables);
    for (int round = 0; round < 1500; ++round) look_up_noise(sound.handle(), random);
    int opened = 0;
    for (int round = 0; round < 300; ++round) {
      std::string damaged = file.substr(0, file.size() - 8);
      for (size_t changes = 1 + random.below(20); changes > 0; --changes)
        damaged[random.below(damaged.size())] = static_cast<char>(random.next());
      model::seal(damaged);
      const oksa_model* handle = nullptr;
      if (oksa_model_open(damaged.data(), damaged.size(), &handle) != OKSA_OK) continue;
      ++opened;
      for (int word = 0; word < 10; ++word) look_up_noise(handle, random);
    }
    CHECK((opened > 0 && opened < 300));
  }
}

}  // namespace oksa::morphs::test
