#include "runtime/pipeline/source.h"

#include "runtime/model/file.h"
#include "runtime/pipeline/given.h"
#include "runtime/text/sentences.h"
#include "runtime/utf8.h"

namespace oksa::pipeline {
namespace {

bool can_tokenise(const Setup& setup) {
  return setup.input >= text::Input::horizontal || (model::stages_of(*setup.model) & OKSA_STAGE_TOKENS) != 0;
}

}  // namespace

oksa_status Source::feed(std::string_view chunk, text::Feed kind) {
  if (!can_tokenise(*setup_)) return OKSA_ERROR_STAGE;
  if (outcome_.status != OKSA_NEED_TEXT) reset();
  if (chunk.size() < pending()) return OKSA_ERROR_ARGUMENT;
  valid_ = {chunk.data(), utf8::valid_prefix(chunk)};
  unchecked_ = chunk.size() - valid_.size();
  kind_ = kind;
  outcome_ = {};
  return OKSA_OK;
}

void Source::submit(std::span<const oksa_passage> passages) {
  reset();
  submitted_ = passages;
  if (!passages.empty()) outcome_ = {};
}

Outcome Source::next(oksa_passage& passage) {
  if (outcome_.status == OKSA_OK) outcome_ = submitted_.empty() ? split(passage) : take_submitted(passage);
  return outcome_;
}

Outcome Source::split(oksa_passage& passage) {
  const bool is_invalid = unchecked_ >= (kind_ == text::Feed::end ? 1 : utf8::longest_character);
  // A model without tokens gets here only when its passages have run out.
  const auto found = valid_.empty() ? std::nullopt
                                    : text::find_sentence(setup_->rules, valid_, setup_->input,
                                                          is_invalid ? text::Feed::pause : kind_);
  if (!found) {
    if (is_invalid) return {.status = OKSA_ERROR_UTF8, .position = bytes_before_ + valid_.size()};
    return {.status = kind_ == text::Feed::end ? OKSA_DONE : OKSA_NEED_TEXT};
  }
  passage = {.text = {.data = valid_.data(), .size = found->end},
             .offset = units_before_,
             .number = ++sentences_before_,
             .starts_paragraph = starts_paragraph_ && setup_->input == text::Input::text};
  bytes_before_ += found->end;
  units_before_ += count_units(view(passage.text), setup_->unit);
  starts_paragraph_ = found->ends_paragraph;
  valid_.remove_prefix(found->end);
  return {};
}

Outcome Source::take_submitted(oksa_passage& passage) {
  passage = submitted_.front();
  submitted_ = submitted_.subspan(1);
  if (passage.words != nullptr) return check_given({passage.words, passage.word_count}, *setup_);
  if (passage.text.data == nullptr && passage.text.size > 0) return {.status = OKSA_ERROR_ARGUMENT};
  if (!can_tokenise(*setup_)) return {.status = OKSA_ERROR_STAGE};
  const size_t valid = utf8::valid_prefix(view(passage.text));
  return {.status = valid == passage.text.size ? OKSA_OK : OKSA_ERROR_UTF8, .position = valid};
}

}  // namespace oksa::pipeline
