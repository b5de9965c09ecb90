#include "runtime/pipeline/describer.h"

#include <algorithm>
#include <cstring>

#include "runtime/model/file.h"
#include "runtime/utf8.h"

namespace oksa::pipeline {
namespace {

bool is_same(const std::array<uint64_t, 3>& left, const std::array<uint64_t, 3>& right) {
  return ((left[0] ^ right[0]) | (left[1] ^ right[1]) | (left[2] ^ right[2])) == 0;
}

template <class Number>
uint64_t load(const char* bytes) {
  Number number = 0;
  std::memcpy(&number, bytes, sizeof number);
  return number;
}

}  // namespace

// Loads that overlap cover a form of any size without a loop.
Describer::Key::Key(std::string_view word) : form(word) {
  const size_t size = word.size();
  const char* const start = word.data();
  if (size >= sizeof bytes) return;
  if (size >= 8) {
    bytes = {load<uint64_t>(start), load<uint64_t>(start + std::min<size_t>(8, size - 8)),
             load<uint64_t>(start + size - 8) >> 8};
  } else if (size >= 4) {
    bytes[0] = load<uint32_t>(start) | (load<uint32_t>(start + size - 4) << 32);
  } else {
    bytes[0] =
        load<uint8_t>(start) | (load<uint8_t>(start + (size / 2)) << 8) | (load<uint8_t>(start + size - 1) << 16);
  }
  bytes[2] |= uint64_t{size} << 56;
}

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

size_t Describer::slot_of(const Key& key) const {
  return scale_down(finish(mix(mix(mix(0, key.bytes[0]), key.bytes[1]), key.bytes[2])), cached_words_);
}

bool Describer::is_whole_token(const Key& key) const {
  if (!can_remember(key)) return false;
  const Entry& entry = entries_[slot_of(key)];
  return is_same(entry.bytes, key.bytes) && entry.description.is_whole_token;
}

Description Describer::describe(const Key& key, bool is_whole, const network::Columns* given, uint8_t* vector) {
  if (given != nullptr && embedder_ && embedder_->reads(*given)) return compute(key.form, *given, vector);
  if (!can_remember(key)) return compute(key.form, {}, vector);
  const size_t slot = slot_of(key);
  Entry& entry = entries_[slot];
  uint8_t* const cached = vectors_ + (slot * width());
  if (!is_same(entry.bytes, key.bytes)) entry = {.bytes = key.bytes, .description = compute(key.form, {}, cached)};
  entry.description.is_whole_token |= is_whole;
  for (size_t start = 0; start < width(); start += simd::block_outputs)
    std::memcpy(vector + start, cached + start, simd::block_outputs);
  return entry.description;
}

void Describer::describe_root(uint8_t* vector) const {
  if (embedder_) embedder_->embed_root(vector);
}

Description Describer::compute(std::string_view form, const network::Columns& given, uint8_t* vector) const {
  const text::Spelling word = spell(form);
  const morphs::Cuts cuts = segmenter_ ? segmenter_->cut(word) : 0;
  if (embedder_) embedder_->embed(word, cuts, given, vector);
  return {.cuts = cuts, .is_punctuation = word.back().kind == text::Kind::punctuation};
}

}  // namespace oksa::pipeline
