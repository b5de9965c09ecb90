// Lays a window out as the caller's structs: its tokens, words and morphs, with their spans and given columns.
#pragma once

#include <cstdint>
#include <span>

#include "runtime/pipeline/batch.h"

namespace oksa::pipeline {

class Layout {
 public:
  Layout(const Setup& setup, const Describer& describer, Arena& arena);

  // Windows come in order. Returns the words, for the network to fill in.
  std::span<oksa_word> lay_out(const Window& window, std::span<const Slot> slots);
  [[nodiscard]] const oksa_sentence& sentence() const { return sentence_; }

  // The text of a sentence of several windows is written before its later tokens are known, so a writer cannot tell
  // which zero-width marks part two tokens. This gives each such gap to the token before it. It comes after analysis,
  // as a form may then pass the token limit.
  void close_invisible_gaps();

 private:
  void start_sentence(const Window& window, const Slot& first);
  void add_token(const Window& window, std::span<const Slot> slots, size_t first_word);
  void add_words(const Window& window, std::span<const Slot> slots, const oksa_token& token);
  void add_morphs(std::span<const Slot> slots);
  [[nodiscard]] uint64_t units(std::string_view text) const { return count_units(text, setup_->unit); }

  const Setup* setup_;
  const Describer* describer_;
  size_t most_morphs_;
  oksa_token* tokens_;
  oksa_word* words_;
  oksa_morph* morphs_;
  oksa_sentence sentence_{};
  uint64_t offset_ = 0;
};

}  // namespace oksa::pipeline
