#include "runtime/pipeline/batch.h"

#include <algorithm>

#include "runtime/model/file.h"
#include "runtime/pipeline/given.h"

namespace oksa::pipeline {

Batch::Batch(const Setup& setup, Describer& describer, Arena& arena)
    : setup_(&setup),
      describer_(&describer),
      most_windows_(setup.batch_slots / 8),
      most_window_bytes_(size_t{model::window_bytes_a_word} * setup.rules.word_limit),
      windows_(arena.take<Window>(most_windows_)),
      slots_(arena.take<Slot>(setup.batch_slots)),
      vectors_(arena.take<uint8_t>(setup.batch_slots * describer.width())),
      spelled_(arena.take<char>(most_window_bytes_)),
      expansion_(arena.take<text::Expansion>(1)),
      cursor_{.tokenizer = text::Tokenizer(setup.rules, {}, setup.input)} {}

void Batch::clear() {
  window_count_ = 0;
  has_passage_ = false;
}

Outcome Batch::fill(Source& source) {
  window_count_ = 0;
  cursor_.slots = 0;
  cursor_.spelled_bytes = 0;
  while (window_count_ < most_windows_) {
    if (!has_passage_) {
      const Outcome outcome = source.next(passage_);
      if (outcome.status != OKSA_OK) return window_count_ == 0 ? outcome : Outcome{};
      cursor_.tokenizer = text::Tokenizer(setup_->rules, view(passage_.text), setup_->input);
      cursor_.words = 0;
      has_passage_ = true;
    }
    if (!add_window()) break;
  }
  return {};
}

// A window that does not fit is left whole for the next batch, so the arena's size cannot change where windows end.
bool Batch::add_window() {
  Cursor cursor = cursor_;
  std::optional<Cursor> pause;
  ++cursor.slots;
  window_words_ = 0;
  window_bytes_ = 0;
  Step step = Step::added;
  while (step == Step::added) {
    step = passage_.words != nullptr ? add_given_token(cursor) : add_text_token(cursor);
    if (step == Step::added && is_after_punctuation_ && 2 * window_words_ >= setup_->rules.word_limit) pause = cursor;
  }
  if (step == Step::batch_is_full) return false;
  has_passage_ = step == Step::window_is_full;
  if (window_words_ == 0) return true;
  if (has_passage_) cursor = pause.value_or(cursor);
  describer_->describe_root(vectors_ + (cursor_.slots * describer_->width()));
  windows_[window_count_++] = {.passage = passage_,
                               .slots = {.first = static_cast<uint32_t>(cursor_.slots),
                                         .size = static_cast<uint32_t>(cursor.slots - cursor_.slots)},
                               .words_before = cursor_.words,
                               .next_token = has_passage_ ? next_token(cursor) : nullptr,
                               .continues = has_passage_};
  cursor_ = cursor;
  return true;
}

const char* Batch::next_token(Cursor cursor) const {
  const auto span = passage_.words == nullptr ? cursor.tokenizer.next() : std::nullopt;
  return span ? passage_.text.data + span->start : nullptr;
}

Batch::Step Batch::claim(const Cursor& cursor, size_t words, size_t bytes, size_t spelled_bytes) {
  if (window_words_ + words > setup_->rules.word_limit || window_bytes_ + bytes > most_window_bytes_) {
    return Step::window_is_full;
  }
  if (cursor.slots + words > setup_->batch_slots || cursor.spelled_bytes + spelled_bytes > most_window_bytes_) {
    return Step::batch_is_full;
  }
  window_words_ += words;
  window_bytes_ += bytes;
  return Step::added;
}

Batch::Step Batch::add_text_token(Cursor& cursor) {
  const text::Tokenizer before = cursor.tokenizer;
  const auto span = cursor.tokenizer.next();
  if (!span) return Step::passage_ends;
  const std::string_view token(passage_.text.data + span->start, span->end - span->start);
  const Describer::Key key(token);
  text::Expansion& words = *expansion_;
  words.count = 1;
  if (setup_->input < text::Input::horizontal && !describer_->is_whole_token(key)) {
    text::expand(setup_->rules, token, describer_->spell(token), words);
  }
  const bool is_cut = words.count == 1 || words.is_cut;
  size_t spelled_bytes = 0;
  for (size_t index = 0; !is_cut && index < words.count; ++index) spelled_bytes += words.forms[index].size();
  if (const Step step = claim(cursor, words.count, is_cut ? token.size() : spelled_bytes, spelled_bytes);
      step != Step::added) {
    cursor.tokenizer = before;
    return step;
  }
  Slot slot{.form = token, .token = token, .token_words = static_cast<uint16_t>(words.count), .is_cut = is_cut};
  for (size_t index = 0; index < words.count; ++index, slot.token = {}) {
    if (words.count > 1) slot.form = words.forms[index];
    if (!is_cut) {
      char* const copy = spelled_ + cursor.spelled_bytes;
      slot.form = {copy, std::ranges::copy(slot.form, copy).out};
      cursor.spelled_bytes += slot.form.size();
    }
    add_word(cursor, slot, words.count == 1 ? key : Describer::Key(slot.form), words.count == 1, nullptr);
  }
  return Step::added;
}

Batch::Step Batch::add_given_token(Cursor& cursor) {
  if (cursor.words == passage_.word_count) return Step::passage_ends;
  const oksa_given_word& first = passage_.words[cursor.words];
  const std::span words(&first, token_size(first));
  size_t bytes = 0;
  for (const oksa_given_word& word : words) bytes += counted_bytes(word, *setup_);
  if (const Step step = claim(cursor, words.size(), bytes, 0); step != Step::added) return step;
  Slot slot{.token = view(first.token.size > 0 ? first.token : first.form),
            .token_words = static_cast<uint16_t>(words.size()),
            .is_cut = first.token.size == 0};
  for (const oksa_given_word& word : words) {
    slot.form = view(word.form);
    const network::Columns given{view(word.lemma), view(word.upos), view(word.xpos), view(word.feats)};
    add_word(cursor, slot, Describer::Key(slot.form), false, &given);
    slot.token = {};
  }
  return Step::added;
}

void Batch::add_word(Cursor& cursor, Slot slot, const Describer::Key& key, bool is_whole,
                     const network::Columns* given) {
  const Description found = describer_->describe(key, is_whole, given, vectors_ + (cursor.slots * describer_->width()));
  slot.cuts = found.cuts;
  slots_[cursor.slots++] = slot;
  ++cursor.words;
  is_after_punctuation_ = found.is_punctuation;
}

}  // namespace oksa::pipeline
