// Where passages come from: chunks of a document, which are split here, or a list that the caller submitted.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "runtime/pipeline/setup.h"

namespace oksa::pipeline {

class Source {
 public:
  explicit Source(const Setup& setup) : setup_(&setup) {}

  void reset() { *this = Source(*setup_); }
  oksa_status feed(std::string_view chunk, text::Feed kind);
  void submit(std::span<const oksa_passage> passages);

  // Once this gives something other than OKSA_OK, it does so until the next feed.
  Outcome next(oksa_passage& passage);

  [[nodiscard]] size_t pending() const { return valid_.size() + unchecked_; }

 private:
  Outcome split(oksa_passage& passage);
  Outcome take_submitted(oksa_passage& passage);

  const Setup* setup_;
  std::span<const oksa_passage> submitted_;
  std::string_view valid_;  // What is left of the chunk, as far as it is UTF-8.
  size_t unchecked_ = 0;    // The bytes after that.
  text::Feed kind_ = text::Feed::end;
  Outcome outcome_{.status = OKSA_DONE};
  uint64_t bytes_before_ = 0;
  uint64_t units_before_ = 0;
  uint64_t sentences_before_ = 0;
  bool starts_paragraph_ = true;
};

}  // namespace oksa::pipeline
