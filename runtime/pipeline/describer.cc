#include "runtime/pipeline/describer.h"

#include <algorithm>

#include "runtime/model/file.h"
#include "runtime/utf8.h"

namespace oksa::pipeline {

Describer::Describer(const Setup& setup, Arena& arena)
    : alphabet_(setup.rules.alphabet),
      token_limit_(setup.rules.token_limit),
      characters_(arena.take<text::Character>(token_limit_)),
      cached_words_(static_cast<uint32_t>(setup.cached_words)),
      entries_(arena.take<Entry>(cached_words_)) {
  const fb::Model& model = *setup.model;
  if (setup.wants_network())
    embedder_.emplace(*model.network()->embeddings(), model::weights_of(model), *setup.kernels);
  const bool needs_morphs = setup.wants(OKSA_STAGE_MORPHS) || (embedder_ && embedder_->needs_morphs());
  if (needs_morphs && model.segmenter() != nullptr) segmenter_.emplace(*model.segmenter());
  vectors_ = arena.take<uint8_t>(cached_words_ * width());
  if (!arena.only_counts()) std::fill_n(entries_, cached_words_, Entry{});
}

size_t Describer::bytes_a_cached_word(const fb::Model& model) {
  return sizeof(Entry) + (model.network() != nullptr ? model.network()->embeddings()->width() : 0);
}

text::Spelling Describer::spell(std::string_view form) const {
  size_t size = std::min(form.size(), token_limit_);
  while (size < form.size() && utf8::is_continuation(form[size])) --size;
  return {characters_, alphabet_.normalise({form.data(), size}, characters_)};
}

morphs::Cuts Describer::describe(text::Spelling word, std::string_view given_upos, uint8_t* vector) {
  if (!embedder_ && !segmenter_) return 0;
  if (cached_words_ == 0 || !given_upos.empty()) return compute(word, given_upos, vector);
  uint64_t key = word.size();
  for (const text::Character& character : word) key = mix(key, character.cased);
  key |= 1;  // A free entry has the key 0.
  const size_t slot = scale_down(finish(key), cached_words_);
  uint8_t* const cached = vectors_ + (slot * width());
  if (entries_[slot].key != key) entries_[slot] = {.key = key, .cuts = compute(word, {}, cached)};
  std::copy_n(cached, width(), vector);
  return entries_[slot].cuts;
}

void Describer::describe_root(uint8_t* vector) const {
  if (embedder_) embedder_->embed_root(vector);
}

morphs::Cuts Describer::compute(text::Spelling word, std::string_view given_upos, uint8_t* vector) const {
  const morphs::Cuts cuts = segmenter_ ? segmenter_->cut(word) : 0;
  if (embedder_) embedder_->embed(word, cuts, given_upos, vector);
  return cuts;
}

}  // namespace oksa::pipeline
