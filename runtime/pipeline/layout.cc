#include "runtime/pipeline/layout.h"

#include <bit>

#include "runtime/pipeline/given.h"
#include "runtime/utf8.h"

namespace oksa::pipeline {
namespace {

constexpr size_t mean_morphs_a_word = 6;

// Where the last token of a passage ends.
const char* end_of_tokens(const Setup& setup, std::string_view text) {
  text::Tokenizer tokenizer(setup.rules, text, setup.input);
  size_t end = 0;
  while (const auto span = tokenizer.next()) end = span->end;
  return text.data() + end;
}

bool is_invisible(const text::Alphabet& alphabet, std::string_view gap) {
  for (size_t position = 0; position < gap.size();) {
    if (alphabet.role(utf8::decode(gap, position)) >= text::Role::space) return false;
  }
  return true;
}

void copy_given(const oksa_given_word& given, oksa_word& word) {
  word.lemma = given.lemma;
  word.upos = given.upos;
  word.xpos = given.xpos;
  word.feats = given.feats;
  word.deprel = given.deprel;
  word.head = fixed_head(given);
}

}  // namespace

Layout::Layout(const Setup& setup, const Describer& describer, Arena& arena)
    : setup_(&setup),
      describer_(&describer),
      most_morphs_(setup.wants(OKSA_STAGE_MORPHS) ? mean_morphs_a_word * setup.rules.word_limit : 0),
      tokens_(arena.take<oksa_token>(setup.rules.word_limit)),
      words_(arena.take<oksa_word>(setup.rules.word_limit)),
      morphs_(arena.take<oksa_morph>(most_morphs_)) {}

std::span<oksa_word> Layout::lay_out(const Window& window, std::span<const Slot> slots) {
  if (window.words_before == 0)
    start_sentence(window, slots[0]);
  else
    sentence_.spaces_before = {};
  sentence_.passage = &window.passage;
  sentence_.continues = window.continues;
  sentence_.word_count = slots.size();
  sentence_.token_count = 0;
  for (size_t word = 0; word < slots.size(); word += slots[word].token_words) add_token(window, slots, word);
  if (window.passage.words == nullptr && window.words_before == 0) {
    const char* const end = window.continues ? end_of_tokens(*setup_, view(window.passage.text))
                                             : tokens_[sentence_.token_count - 1].spaces_after.data;
    sentence_.text = string_of({slots[0].token.data(), end});
  }
  if (most_morphs_ > 0) add_morphs(slots);
  return {words_, slots.size()};
}

void Layout::close_invisible_gaps() {
  for (oksa_token& token : std::span(tokens_, sentence_.token_count - (sentence_.continues ? 0 : 1))) {
    const std::string_view gap = view(token.spaces_after);
    if (!is_invisible(setup_->rules.alphabet, gap)) continue;
    const auto extend = [&](auto& part) {
      part.form.size += gap.size();
      part.end += units(gap);
    };
    extend(token);
    token.spaces_after = string_of({gap.data() + gap.size(), 0});
    if (token.word_count > 1) continue;
    oksa_word& word = words_[token.first_word];
    extend(word);
    if (word.morph_count > 0) extend(morphs_[word.morphs - morphs_ + word.morph_count - 1]);
  }
}

void Layout::start_sentence(const Window& window, const Slot& first) {
  sentence_ = {.tokens = tokens_, .words = words_, .stages = setup_->stages, .has_confidence = setup_->confidence};
  if (window.passage.words == nullptr)
    sentence_.spaces_before = string_of({window.passage.text.data, first.token.data()});
  offset_ = window.passage.offset + units(view(sentence_.spaces_before));
}

void Layout::add_token(const Window& window, std::span<const Slot> slots, size_t first_word) {
  const Slot& slot = slots[first_word];
  const size_t next = first_word + slot.token_words;
  const oksa_passage& passage = window.passage;
  std::string_view spaces;
  if (passage.words == nullptr) {
    const char* const window_end = window.continues ? window.next_token : passage.text.data + passage.text.size;
    spaces = {slot.token.data() + slot.token.size(), next < slots.size() ? slots[next].token.data() : window_end};
  } else if (!passage.words[window.words_before + first_word].no_space_after) {
    spaces = " ";
  }
  oksa_token& token = tokens_[sentence_.token_count++];
  token = {.form = string_of(slot.token),
           .spaces_after = string_of(spaces),
           .start = offset_,
           .end = offset_ + units(slot.token),
           .first_word = static_cast<uint32_t>(first_word),
           .word_count = slot.token_words};
  offset_ = token.end + units(spaces);
  add_words(window, slots, token);
}

void Layout::add_words(const Window& window, std::span<const Slot> slots, const oksa_token& token) {
  uint64_t start = token.start;
  for (size_t index = token.first_word; index < token.first_word + token.word_count; ++index) {
    const Slot& slot = slots[index];
    const bool has_own_span = slot.is_cut && token.word_count > 1;
    oksa_word& word = words_[index];
    word = {.form = string_of(slot.form),
            .start = start,
            .end = has_own_span ? start + units(slot.form) : token.end,
            .id = static_cast<uint32_t>(window.words_before + index + 1)};
    if (has_own_span) start = word.end;
    if (window.passage.words != nullptr) copy_given(window.passage.words[window.words_before + index], word);
  }
}

// A cut inside what one character of the source stands for, such as a ligature, is left out.
void Layout::add_morphs(std::span<const Slot> slots) {
  oksa_morph* morph = morphs_;
  for (size_t index = 0; index < slots.size(); ++index) {
    const Slot& slot = slots[index];
    oksa_word& word = words_[index];
    word.morphs = morph;
    *morph = {.form = word.form, .start = word.start, .end = word.end};
    const oksa_morph* const last_free = morphs_ + most_morphs_ - (slots.size() - index);
    const text::Spelling spelling = slot.cuts != 0 ? describer_->spell(slot.form) : text::Spelling{};
    for (morphs::Cuts cuts = slot.cuts; cuts != 0 && morph < last_free; cuts &= cuts - 1) {
      const auto character = static_cast<size_t>(std::countr_zero(cuts));
      if (character >= spelling.size() || spelling[character].start == spelling[character - 1].start) continue;
      const char* const cut = slot.form.data() + spelling[character].start;
      morph[1] = *morph;
      morph[1].form = string_of({cut, slot.form.data() + slot.form.size()});
      morph->form.size -= morph[1].form.size;
      if (slot.is_cut) morph[1].start = morph->end = morph->start + units(view(morph->form));
      ++morph;
    }
    word.morph_count = static_cast<size_t>(++morph - word.morphs);
  }
}

}  // namespace oksa::pipeline
