#include <doctest/doctest.h>

#include "compiler/corpus/analysis.h"
#include "compiler/error.h"
#include "compiler/eval/score.h"
#include "tests/pipeline/fixture.h"
#include "tests/pipeline/invariants.h"

namespace oksa::training {
namespace {

using fixture::treebank;

constexpr uint32_t text_stages = OKSA_STAGE_TOKENS | OKSA_STAGE_MORPHS;

std::string train_briefly(Data data, Options options = {}) {
  options.size = Size::nano;
  options.epochs = 2;
  return train(std::move(data), options);
}

corpus::Treebank changed(const auto& change) {
  corpus::Treebank sentences = treebank();
  for (corpus::Sentence& sentence : sentences) std::ranges::for_each(sentence.words, change);
  return sentences;
}

TEST_CASE("a model learns its treebank, from raw text to trees") {
  const eval::Scores scores =
      eval::score(treebank(), corpus::analyse_text(fixture::model(), corpus::running_text(treebank())));
  CHECK(scores.words.f1() > 0.98);
  CHECK(scores.all_tags.f1() > 0.85);
  CHECK(scores.lemmas.f1() > 0.9);
  CHECK(scores.las.f1() > 0.85);
}

TEST_CASE("the seed fixes the file, whatever the threads") {
  const Data data{.train = treebank(), .silver = treebank(), .raw = corpus::running_text(treebank())};
  const auto with = [&](uint64_t seed, size_t threads) {
    return train_briefly(data, {.seed = seed, .threads = threads, .raw_epochs = 1, .silver_epochs = 1});
  };
  const std::string file = with(1, 1);
  CHECK(bool(with(1, 2) == file));
  CHECK(bool(with(2, 1) != file));
}

TEST_CASE("a treebank that lacks a column trains the stages that it can") {
  const auto stages_without = [](const auto& clear) {
    const Model model = fixture::open(train_briefly({.train = changed(clear)}));
    Parser parser(model, {.confidence = 1});
    CHECK(invariants::parse_checked(parser, "Kissa istuu talossani.").contains("\ttalossani\t"));
    return model.info().stages & ~text_stages;
  };
  CHECK(stages_without([](corpus::Word& word) { word.lemma = word.xpos = word.feats = ""; }) ==
        (OKSA_STAGE_TAGS | OKSA_STAGE_TREE));
  CHECK(stages_without([](corpus::Word& word) { word.upos = word.deprel = ""; }) ==
        (OKSA_STAGE_LEMMAS | OKSA_STAGE_TREE));
  CHECK(stages_without([](corpus::Word& word) { word.head.reset(); }) == (OKSA_STAGE_TAGS | OKSA_STAGE_LEMMAS));
  CHECK(stages_without([](corpus::Word& word) { word = {.form = word.form}; }) == 0);
}

TEST_CASE("one sentence is enough to train on") {
  Parser parser(fixture::open(train_briefly({.train = {treebank().front()}})));
  CHECK(invariants::parse_checked(parser, "Koira juoksee.").contains("\troot\t"));
}

TEST_CASE("asking for a stage that the treebank cannot give is an error") {
  const corpus::Treebank bare = changed([](corpus::Word& word) { word.lemma.clear(); });
  CHECK_THROWS_WITH_AS(train_briefly({.train = bare}, {.stages = OKSA_STAGE_LEMMAS}), doctest::Contains("no LEMMA"),
                       Error);
}

TEST_CASE("too many feature names are refused") {
  size_t number = 0;
  const corpus::Treebank many =
      changed([&](corpus::Word& word) { word.feats = "Name" + std::to_string(number++) + "=Yes"; });
  CHECK_THROWS_WITH_AS(train_briefly({.train = many}), doctest::Contains("more than 128 feature names"), Error);
}

}  // namespace
}  // namespace oksa::training
