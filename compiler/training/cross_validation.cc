#include "compiler/training/cross_validation.h"

#include <format>

#include "compiler/corpus/analysis.h"
#include "compiler/corpus/conllu.h"
#include "compiler/error.h"
#include "compiler/training/train.h"

namespace oksa::training {
namespace {

// No column may pass from the gold to the scores, unless the model reads it.
corpus::Treebank with_only(uint32_t kept, corpus::Treebank sentences) {
  for (corpus::Sentence& sentence : sentences) {
    sentence.empty_nodes.clear();
    for (corpus::Word& word : sentence.words) {
      const auto given = [&](uint32_t column, const std::string& value) { return (kept & column) != 0 ? value : ""; };
      word = {.form = word.form,
              .lemma = given(corpus::keep::lemma, word.lemma),
              .upos = given(corpus::keep::upos, word.upos),
              .xpos = given(corpus::keep::xpos, word.xpos),
              .feats = given(corpus::keep::feats, word.feats),
              .misc = word.misc,
              .line = word.line};
    }
  }
  return sentences;
}

}  // namespace

CrossValidation cross_validate(const Data& data, size_t folds, const Options& options, const Listener& listener) {
  if (data.train.size() < folds)
    throw Error(std::format("the treebank has {} sentences, which is too few for {} folds", data.train.size(), folds));
  CrossValidation found{.parsed = corpus::Treebank(data.train.size())};
  for (size_t fold = 0; fold < folds; ++fold) {
    Data rest = data;
    rest.train.clear();
    corpus::Treebank gold;
    for (size_t index = 0; index < data.train.size(); ++index)
      (index % folds == fold ? gold : rest.train).push_back(data.train[index]);
    const std::string name = std::format("fold {}/{}: ", fold + 1, folds);
    const std::string file = train(std::move(rest), options, {.progress = [&](std::string_view phase, double done) {
                                     listener.progress(name + std::string(phase), done);
                                   }});
    const Model model = Model::copy_of(std::as_bytes(std::span(file)));
    const uint32_t read = corpus::columns_read(model);
    corpus::Treebank parsed = corpus::analyse_words(model, with_only(read, gold));
    found.from_words.push_back(eval::score(gold, parsed));
    if (read == 0 && (model.info().stages & OKSA_STAGE_TOKENS) != 0)
      found.from_text.push_back(eval::score(gold, corpus::analyse_text(model, corpus::running_text(gold))));
    const eval::Scores& scores = found.from_words.back();
    listener.note(std::format("{}UPOS {:.2f}  LAS {:.2f}", name, 100 * scores.upos.f1(), 100 * scores.las.f1()));
    for (size_t index = 0; index < parsed.size(); ++index)
      found.parsed[(index * folds) + fold] = std::move(parsed[index]);
  }
  return found;
}

}  // namespace oksa::training
