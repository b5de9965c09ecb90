#include "runtime/pipeline/given.h"

#include <algorithm>

#include "runtime/model/file.h"
#include "runtime/utf8.h"

namespace oksa::pipeline {
namespace {

using Words = std::span<const oksa_given_word>;

bool is_column(oksa_string column) {
  if (column.size == 0) return true;
  const auto breaks_row = [](char byte) { return byte == '\t' || byte == '\n' || byte == '\r'; };
  return column.data != nullptr && utf8::valid_prefix(view(column)) == column.size &&
         std::ranges::none_of(view(column), breaks_row);
}

bool is_well_formed(const oksa_given_word& word) {
  return word.form.size > 0 && is_column(word.form) && is_column(word.lemma) && is_column(word.upos) &&
         is_column(word.xpos) && is_column(word.feats) && is_column(word.deprel) && is_column(word.token);
}

size_t window_bytes(const Setup& setup) { return size_t{model::window_bytes_a_word} * setup.rules.word_limit; }

bool fits_window(Words words, const Setup& setup) {
  size_t bytes = 0;
  for (const oksa_given_word& word : words) bytes += counted_bytes(word, setup);
  return words.size() <= setup.rules.word_limit && bytes <= window_bytes(setup);
}

Outcome check_forms(Words words, const Setup& setup) {
  size_t token_end = 0;
  for (size_t index = 0; index < words.size(); ++index) {
    const Outcome fault{.status = OKSA_ERROR_GIVEN_FORM, .position = index + 1};
    if (!is_well_formed(words[index])) return fault;
    if (words[index].token.size == 0) continue;
    const size_t size = token_size(words[index]);
    if (index < token_end || size == 0 || size > words.size() - index) return fault;
    if (!fits_window(words.subspan(index, size), setup)) return fault;
    token_end = index + size;
  }
  return {};
}

bool is_on_cycle(Words words, size_t id) {
  size_t word = id;
  for (size_t step = 0; step < words.size() && word != 0 && words[word - 1].has_head; ++step) {
    word = words[word - 1].head;
    if (word == id) return true;
  }
  return false;
}

Outcome check_roots(Words words) {
  size_t roots = 0;
  size_t possible_roots = 0;
  for (size_t id = 1; id <= words.size(); ++id) {
    const oksa_given_word& word = words[id - 1];
    if (word.has_head && word.head > words.size()) return {.status = OKSA_ERROR_GIVEN_HEAD, .position = id};
    const bool is_root = has_fixed_head(word) && fixed_head(word) == 0;
    roots += is_root ? 1 : 0;
    possible_roots += is_root || (!word.has_head && word.deprel.size == 0) ? 1 : 0;
    if (roots > 1 || (view(word.deprel) == "root" && !is_root))
      return {.status = OKSA_ERROR_GIVEN_ROOT, .position = id};
  }
  for (size_t id = 1; id <= words.size(); ++id) {
    if (is_on_cycle(words, id)) return {.status = OKSA_ERROR_GIVEN_CYCLE, .position = id};
  }
  return {.status = possible_roots > 0 ? OKSA_OK : OKSA_ERROR_GIVEN_ROOT, .position = 1};
}

Outcome check_tree(Words words, const Setup& setup) {
  const auto is_constrained = [](const oksa_given_word& word) { return word.has_head || word.deprel.size > 0; };
  if (std::ranges::none_of(words, is_constrained)) return {};
  const bool is_whole = words.size() <= most_words_with_heads && std::ranges::all_of(words, has_fixed_head);
  if (!is_whole && !fits_window(words, setup)) return {.status = OKSA_ERROR_GIVEN_LENGTH, .position = 1};
  return check_roots(words);
}

}  // namespace

size_t counted_bytes(const oksa_given_word& word, const Setup& setup) {
  return std::min<size_t>(word.form.size, setup.rules.token_limit);
}

Outcome check_given(Words words, const Setup& setup) {
  const Outcome forms = check_forms(words, setup);
  return forms.status == OKSA_OK ? check_tree(words, setup) : forms;
}

}  // namespace oksa::pipeline
