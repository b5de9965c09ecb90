#include <doctest/doctest.h>

#include <array>

#include "compiler/model/writer.h"
#include "compiler/random.h"
#include "runtime/model/file.h"
#include "tests/pipeline/fixture.h"
#include "tests/pipeline/invariants.h"

namespace oksa {
namespace {

using invariants::parse_checked;

std::string random_text(Random& random, size_t pieces, bool has_stops) {
  constexpr std::array<std::string_view, 22> odd{
      "ettei",  "EU:n", "3,5", "a@b.fi", "ﬁlmi", "A\u0308iti", "👍🏽", "東京", "\u00AD", "\u200B", "\t",
      "\u00A0", "“",    ")",   "_",      "|",    "#",          "\\",   "\x1B", "--",     ",",      "😀😀"};
  constexpr std::array<std::string_view, 8> stops{". ", ".", "? ", "\n", "\r\n", "\n\n", "\r\n\r\n ", "… "};
  std::string text;
  for (size_t piece = 0; piece < pieces; ++piece) {
    const auto& words = fixture::treebank()[random.below(fixture::treebank().size())].words;
    text += random.chance(0.2F) ? odd[random.below(odd.size())] : words[random.below(words.size() - 1)].form;
    if (random.chance(0.003F)) text.append(random.below(700), 'a');
    text += has_stops && random.chance(0.15F) ? stops[random.below(stops.size())] : random.chance(0.9F) ? " " : "";
  }
  return text;
}

size_t least_arena(const Model& model, oksa_options options) {
  options.size = sizeof options;
  size_t least = 0;
  check(oksa_arena_size(model.handle(), &options, &least, nullptr));
  return least;
}

oksa_status status_of(const auto& action) {
  try {
    action();
  } catch (const Failure& failure) {
    return failure.status;
  }
  return OKSA_OK;
}

TEST_CASE("any text gives one-rooted trees that rebuild it, whatever the chunks and the arena") {
  Random random(1);
  for (uint32_t trial = 0; trial < 32; ++trial) {
    const oksa_options options{.input = trial % 4, .confidence = 1};
    std::string text = random_text(random, 400, trial % 3 != 0);
    if (trial % 5 == 4) text[random.below(text.size())] = '\xFF';
    Parser roomy(fixture::model(), options);
    Parser tight(fixture::model(), options,
                 least_arena(fixture::model(), options) + (trial % 2 * random.below(60'000)));
    CHECK(parse_checked(roomy, text) ==
          parse_checked(tight, text, [&] { return 1 + random.below(trial < 8 ? 9 : 900); }));
  }
}

TEST_CASE("an arena of any size and alignment gives a parser or a status") {
  const size_t least = least_arena(fixture::model(), {});
  Random random(2);
  for (size_t trial = 0; trial < 100; ++trial) {
    const size_t size = trial < 4 ? least - 2 + trial : random.below(3 * least);
    const size_t shift = 1 + random.below(64);
    std::vector<std::byte> memory(shift + size);
    oksa_parser* parser = nullptr;
    const oksa_status status =
        oksa_parser_init(fixture::model().handle(), nullptr, memory.data() + shift, size, &parser);
    REQUIRE(status == (size < least ? OKSA_ERROR_ARENA : OKSA_OK));
    if (status != OKSA_OK) continue;
    check(oksa_feed(parser, "Kissa istuu.", 12, OKSA_FEED_END));
    CHECK((*Sentences(parser).begin()).word_count == 3);
  }
}

TEST_CASE("spans count the caller's unit") {
  for (const auto& [unit, start] :
       {std::pair<uint32_t, uint64_t>{OKSA_UNIT_BYTES, 12}, {OKSA_UNIT_CODE_POINTS, 7}, {OKSA_UNIT_UTF16, 8}}) {
    Parser parser(fixture::model(), {.unit = unit});
    CHECK((*parser.parse("😀 Häät\n\nKissa").begin()).words[1].end + 1 == start);
  }
}

TEST_CASE("a stage gives the same alone as among the others, and nothing else") {
  const auto word_with = [](uint32_t stages) {
    Parser parser(fixture::model(), {.stages = stages});
    const oksa_word& word = (*parser.parse("Lapset lukevat kirjoja.").begin()).words[0];
    return std::string(view(word.lemma)) + '/' + std::string(view(word.upos)) + '/' + std::string(view(word.deprel));
  };
  CHECK(word_with(0) == "lapsi/NOUN/nsubj");
  CHECK(word_with(OKSA_STAGE_TOKENS) == "//");
  CHECK(word_with(OKSA_STAGE_LEMMAS) == "lapsi//");
  CHECK(word_with(OKSA_STAGE_TAGS) == "/NOUN/");
  CHECK(word_with(OKSA_STAGE_TREE) == "//nsubj");
}

std::vector<uint32_t> parse_given(const std::vector<oksa_given_word>& given) {
  Parser parser(fixture::model());
  const oksa_passage passage{.words = given.data(), .word_count = given.size()};
  std::vector<uint32_t> heads;
  for (const oksa_sentence& sentence : parser.parse({&passage, 1})) {
    for (const oksa_word& word : words(sentence)) {
      heads.push_back(word.head);
      CHECK((view(word.deprel) == "root") == (word.head == 0));
    }
  }
  return heads;
}

oksa_given_word headed(uint32_t head) { return {.form = string_of("kissa"), .head = head, .has_head = true}; }
const oksa_given_word free_word{.form = string_of("istuu")};

TEST_CASE("given heads stand, and the rest of the tree is built around them") {
  Random random(3);
  for (size_t trial = 0; trial < 60; ++trial) {
    const size_t size = trial < 4 ? 200 : 1 + random.below(12);
    std::vector<oksa_given_word> given;
    for (size_t index = 0; index < size; ++index) {
      const bool is_given = trial < 4 ? trial % 2 == 0 : random.chance(0.5F);
      given.push_back(is_given ? headed(static_cast<uint32_t>(index == 0 ? 0 : 1 + random.below(index))) : free_word);
    }
    const std::vector<uint32_t> heads = parse_given(given);
    REQUIRE(heads.size() == size);
    invariants::check_tree(heads);
    for (size_t index = 0; index < size; ++index) CHECK((!given[index].has_head || heads[index] == given[index].head));
  }
}

TEST_CASE("given columns that allow no tree are refused") {
  const auto status = [](const std::vector<oksa_given_word>& given) { return status_of([&] { parse_given(given); }); };
  const oksa_given_word object{.form = string_of("kirjaa"), .deprel = string_of("obj")};
  CHECK(status({headed(2), headed(1), free_word}) == OKSA_ERROR_GIVEN_CYCLE);
  CHECK(status({headed(1), free_word}) == OKSA_ERROR_GIVEN_CYCLE);
  CHECK(status({headed(0), headed(0)}) == OKSA_ERROR_GIVEN_ROOT);
  CHECK(status({object, object}) == OKSA_ERROR_GIVEN_ROOT);
  CHECK(status({headed(3), free_word}) == OKSA_ERROR_GIVEN_HEAD);
  CHECK(status({{.form = string_of("a\tb")}}) == OKSA_ERROR_GIVEN_FORM);
  CHECK(status({{.form = string_of("a"), .token = string_of("ab"), .token_words = 2}}) == OKSA_ERROR_GIVEN_FORM);
  std::vector<oksa_given_word> long_sentence(100, free_word);
  long_sentence[5] = headed(90);
  CHECK(status(long_sentence) == OKSA_ERROR_GIVEN_LENGTH);
}

TEST_CASE("a given UPOS decides the features") {
  const std::array given{oksa_given_word{.form = string_of("Kissa"), .upos = string_of("VERB")}, free_word};
  const oksa_passage passage{.words = given.data(), .word_count = given.size()};
  Parser parser(fixture::model());
  const oksa_word& word = (*parser.parse({&passage, 1}).begin()).words[0];
  CHECK(view(word.upos) == "VERB");
  CHECK(view(word.feats).contains("VerbForm="));
}

TEST_CASE("a file that is foreign, cut short, changed or newer says so") {
  const std::string& file = fixture::model_file();
  const auto status = [](const std::string& bytes) { return status_of([&] { fixture::open(bytes); }); };
  CHECK(status("") == OKSA_ERROR_NOT_A_MODEL);
  CHECK(status("# text = Kissa istuu.\n") == OKSA_ERROR_NOT_A_MODEL);
  Random random(4);
  for (size_t trial = 0; trial < 50; ++trial) {
    const size_t place = 8 + random.below(trial < 10 ? 10 : file.size() - 8);
    CHECK(status(file.substr(0, place)) == OKSA_ERROR_MODEL_DAMAGED);
    std::string flipped = file;
    flipped[place] ^= static_cast<char>(1 << random.below(8));
    CHECK(status(flipped) == OKSA_ERROR_MODEL_DAMAGED);
  }
  const auto newer = fb::UnPackModel(fixture::model().handle());
  newer->needs = 1U << 31;
  CHECK(status(model::serialise(*newer)) == OKSA_ERROR_MODEL_FEATURE);
}

TEST_CASE("a model needs only 4-byte alignment") {
  const std::string shifted = "1234" + fixture::model_file();
  Parser parser(Model(std::as_bytes(std::span(shifted)).subspan(4)));
  Parser aligned(fixture::model());
  CHECK(parse_checked(parser, "Kissa istuu talossani.") == parse_checked(aligned, "Kissa istuu talossani."));
}

TEST_CASE("a file that is damaged behind its checksum is refused or harmless") {
  Random random(5);
  const std::string text = random_text(random, 40, true);
  const fb::Model& root = model::root(fixture::model().handle());
  const size_t table_bytes = fixture::model_file().size() - root.weights()->size();
  size_t refused = 0;
  constexpr size_t trials = 400;
  for (size_t trial = 0; trial < trials; ++trial) {
    std::string file = fixture::model_file().substr(0, fixture::model_file().size() - sizeof(model::Trailer));
    for (size_t change = 0; change < 3; ++change)
      file[8 + random.below(table_bytes)] = static_cast<char>(random.next());
    model::seal(file);
    const oksa_status status = status_of([&] {
      Parser parser(fixture::open(file), {.confidence = 1});
      parse_checked(parser, text);
    });
    refused += status == OKSA_OK ? 0 : 1;
  }
  CHECK(refused > 0);
  CHECK(refused < trials);
}

}  // namespace
}  // namespace oksa
