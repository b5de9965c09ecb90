// A parser: the stages, laid out in one arena, and the loop that runs them.
#pragma once

#include <cstddef>
#include <expected>
#include <optional>

#include "runtime/pipeline/annotator.h"
#include "runtime/pipeline/layout.h"

namespace oksa::pipeline {

// The set-up for the smallest arena.
std::expected<Setup, oksa_status> make_setup(const oksa_model* handle, const oksa_options* options);

// Spends what is left of `bytes` on speed.
Setup grown_to(Setup setup, size_t bytes);

size_t arena_size(const Setup& setup);

// The parts point at one another, so a parser stays where it is made.
class Parser {
 public:
  Parser(const Setup& setup, Arena& arena);
  Parser(const Parser&) = delete;
  Parser& operator=(const Parser&) = delete;

  void reset();
  oksa_status feed(std::string_view chunk, text::Feed kind);
  void submit(std::span<const oksa_passage> passages);
  oksa_status split(oksa_passage& passage) { return record(source_.next(passage)); }
  oksa_status next(const oksa_sentence*& sentence);

  [[nodiscard]] size_t pending() const { return source_.pending(); }
  [[nodiscard]] uint64_t error_position() const { return error_position_; }

 private:
  oksa_status record(Outcome outcome);

  Setup setup_;
  Source source_;
  Describer describer_;
  Batch batch_;
  Layout layout_;
  std::optional<Annotator> annotator_;
  size_t next_window_ = 0;
  bool is_mid_chunk_ = false;
  uint64_t error_position_ = 0;
};

}  // namespace oksa::pipeline
