#include "compiler/corpus/analysis.h"

#include <string>

#include "compiler/corpus/conllu.h"
#include "runtime/model/file.h"
#include "runtime/network/features.h"

namespace oksa::corpus {
namespace {

oksa_given_word given_word(const Word& word, uint32_t kept) {
  const auto column = [&](uint32_t bit, const std::string& value) {
    return (kept & bit) != 0 ? string_of(value) : oksa_string{};
  };
  return {.form = string_of(word.form),
          .lemma = column(keep::lemma, word.lemma),
          .upos = column(keep::upos, word.upos),
          .xpos = column(keep::xpos, word.xpos),
          .feats = column(keep::feats, word.feats),
          .deprel = column(keep::deprel, word.deprel),
          .head = static_cast<uint32_t>(word.head.value_or(0)),
          .has_head = (kept & keep::head) != 0 && word.head.has_value()};
}

void take(oksa_string value, std::string& column) {
  if (value.data != column.data()) column = view(value);
}

}  // namespace

GivenPassages::GivenPassages(std::span<const Sentence> sentences, uint32_t kept, uint64_t first_number) {
  size_t word_count = 0;
  for (const Sentence& sentence : sentences) word_count += sentence.words.size();
  words_.reserve(word_count);  // The passages point into it.
  for (const Sentence& sentence : sentences) {
    const size_t first = words_.size();
    for (const Word& word : sentence.words) words_.push_back(given_word(word, kept));
    for (const Token& token : sentence.tokens) {
      oksa_given_word& word = words_[first + token.first_word];
      word.no_space_after = !token.space_after;
      if (token.word_count == 1) continue;
      word.token = string_of(token.form);
      word.token_words = static_cast<uint32_t>(token.word_count);
    }
    passages_.push_back(
        {.words = words_.data() + first, .word_count = sentence.words.size(), .number = first_number++});
  }
}

void take_columns(const oksa_sentence& window, Sentence& sentence) {
  for (const oksa_word& found : words(window)) {
    Word& word = sentence.words[found.id - 1];
    if ((window.stages & OKSA_STAGE_LEMMAS) != 0) take(found.lemma, word.lemma);
    if ((window.stages & OKSA_STAGE_TAGS) != 0) {
      take(found.upos, word.upos);
      take(found.xpos, word.xpos);
      take(found.feats, word.feats);
    }
    if ((window.stages & OKSA_STAGE_TREE) != 0) {
      word.head = found.head;
      take(found.deprel, word.deprel);
    }
  }
}

uint32_t columns_read(const Model& model) {
  namespace feature = network::feature;
  const fb::Network* const network = model::root(model.handle()).network();
  const uint32_t kinds = network != nullptr ? network->embeddings()->features() : 0;
  const auto bit = [&](uint32_t kind, uint32_t column) { return (kinds & kind) != 0 ? column : 0; };
  return bit(feature::lemma, keep::lemma) | bit(feature::upos, keep::upos) | bit(feature::xpos, keep::xpos) |
         bit(feature::feats, keep::feats);
}

Treebank analyse_words(const Model& model, std::span<const Sentence> sentences, uint32_t stages) {
  Treebank analysed(sentences.begin(), sentences.end());
  const GivenPassages given(sentences, columns_read(model));
  Parser parser(model, {.stages = stages});
  for (const oksa_sentence& window : parser.parse(given.passages()))
    take_columns(window, analysed[window.passage->number - 1]);
  return analysed;
}

Treebank analyse_text(const Model& model, std::string_view text) {
  Parser parser(model);
  std::string conllu;
  for (const oksa_sentence& sentence : parser.parse(text)) write(sentence, conllu);
  return parse_treebank(conllu, "the model's output");
}

}  // namespace oksa::corpus
