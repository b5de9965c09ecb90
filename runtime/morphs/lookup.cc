// The functions of oksa.h that look one word up.
#include <algorithm>
#include <new>

#include "oksa.h"
#include "runtime/model/file.h"
#include "runtime/morphs/parts.h"
#include "runtime/morphs/segmenter.h"
#include "runtime/pipeline/setup.h"
#include "runtime/utf8.h"

namespace {

using oksa::morphs::Parts;
using oksa::pipeline::count_units;
using oksa::pipeline::string_of;
using oksa::pipeline::view;

static_assert(sizeof(Parts::Memory) <= sizeof oksa_lookup::memory && alignof(Parts::Memory) <= alignof(uint32_t));
static_assert(OKSA_MOST_PIECES >= oksa::morphs::longest_word && OKSA_MOST_LEMMAS <= Parts::most);

oksa_status check_text(oksa_string text) {
  if (text.data == nullptr && text.size > 0) return OKSA_ERROR_ARGUMENT;
  return oksa::utf8::valid_prefix(view(text)) == text.size ? OKSA_OK : OKSA_ERROR_UTF8;
}

oksa_status start(const oksa_model* model, oksa_string word, uint32_t unit, oksa_lookup* result) {
  if (model == nullptr || result == nullptr || unit > OKSA_UNIT_UTF16) return OKSA_ERROR_ARGUMENT;
  result->count = 0;
  result->lemma = {};
  return check_text(word);
}

Parts::Memory& memory_of(oksa_lookup& result) { return *::new (static_cast<void*>(result.memory)) Parts::Memory; }

oksa::text::Alphabet alphabet_of(const oksa::fb::Model& model) {
  return oksa::text::Alphabet(*model.text()->alphabet());
}

// Of a long word, only the start.
oksa::text::Spelling spell(const oksa::fb::Model& model, oksa_string word, oksa::morphs::WordBuffer& buffer) {
  size_t size = std::min(word.size, buffer.size());
  while (size < word.size && oksa::utf8::is_continuation(word.data[size])) --size;
  return {buffer.data(), alphabet_of(model).normalise({word.data, size}, buffer.data())};
}

// The form lies in the word.
void add(oksa_lookup& result, oksa_string word, uint32_t unit, std::string_view form, std::string_view lemma) {
  const size_t start = count_units({word.data, form.data()}, unit);
  result.pieces[result.count++] = {
      .form = string_of(form), .lemma = string_of(lemma), .start = start, .end = start + count_units(form, unit)};
}

}  // namespace

oksa_status oksa_segment(const oksa_model* model, oksa_string word, uint32_t unit, oksa_lookup* result) {
  if (const oksa_status status = start(model, word, unit, result); status != OKSA_OK) return status;
  const oksa::fb::Model& root = oksa::model::root(model);
  if (root.segmenter() == nullptr) return OKSA_ERROR_STAGE;
  if (word.size == 0) return OKSA_OK;
  const oksa::text::Spelling spelling = spell(root, word, memory_of(*result).form);
  size_t from = 0;
  const auto add_morph = [&](size_t to) {
    add(*result, word, unit, {word.data + from, to - from}, {});
    from = to;
  };
  oksa::morphs::for_each_offset(spelling, oksa::morphs::Segmenter(*root.segmenter()).cut(spelling), add_morph);
  add_morph(word.size);
  return OKSA_OK;
}

oksa_status oksa_lemmas(const oksa_model* model, oksa_string word, size_t most, oksa_lookup* result) {
  if (const oksa_status status = start(model, word, OKSA_UNIT_BYTES, result); status != OKSA_OK) return status;
  if (most == 0 || most > OKSA_MOST_LEMMAS) return OKSA_ERROR_ARGUMENT;
  const oksa::fb::Model& root = oksa::model::root(model);
  if (root.lemma_ranker() == nullptr) return OKSA_ERROR_STAGE;
  if (word.size == 0) return OKSA_OK;
  Parts::Memory& memory = memory_of(*result);
  std::array<std::string_view, OKSA_MOST_LEMMAS> lemmas{view(word)};
  const oksa::morphs::LemmaRanker ranker(*root.lemma_ranker(), alphabet_of(root));
  const size_t count = word.size > memory.form.size()
                           ? 0
                           : ranker.rank(spell(root, word, memory.form), {lemmas.data(), most}, memory.lemmas.data());
  for (; result->count < std::max<size_t>(count, 1); ++result->count)
    result->pieces[result->count] = {.lemma = string_of(lemmas[result->count])};
  result->lemma = result->pieces[0].lemma;
  return OKSA_OK;
}

oksa_status oksa_parts(const oksa_model* model, oksa_string word, oksa_string lemma, uint32_t unit,
                       oksa_lookup* result) {
  if (const oksa_status status = start(model, word, unit, result); status != OKSA_OK) return status;
  if (const oksa_status status = check_text(lemma); status != OKSA_OK || word.size == 0) return status;
  const oksa::fb::Model& root = oksa::model::root(model);
  Parts parts(root.compounds(), root.lemma_ranker(), alphabet_of(root), memory_of(*result));
  for (const Parts::Part& part : parts.find(view(word), view(lemma))) add(*result, word, unit, part.form, part.lemma);
  result->lemma = string_of(parts.plain_lemma());
  return OKSA_OK;
}
