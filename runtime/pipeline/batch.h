// Reads passages into words, until there are enough to encode together.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "runtime/network/encoder.h"
#include "runtime/pipeline/describer.h"
#include "runtime/pipeline/source.h"
#include "runtime/text/multiwords.h"
#include "runtime/text/tokens.h"

namespace oksa::pipeline {

struct Slot {
  std::string_view form;
  std::string_view token;  // Only a token's first word has these two.
  uint16_t token_words;
  bool is_cut;  // The form is bytes of its token.
  morphs::Cuts cuts;
};

// A sentence or, of one that passes the model's limits, a stretch that does not.
struct Window {
  oksa_passage passage;
  network::Sequence slots;
  size_t words_before;
  const char* next_token;  // In the text, if the sentence continues.
  bool continues;
};

class Batch {
 public:
  Batch(const Setup& setup, Describer& describer, Arena& arena);

  // Replaces the windows. If there are none, the outcome says why.
  Outcome fill(Source& source);
  void clear();

  [[nodiscard]] std::span<const Window> windows() const { return {windows_, window_count_}; }
  [[nodiscard]] size_t most_windows() const { return most_windows_; }
  [[nodiscard]] std::span<const Slot> words(const Window& window) const {
    return {slots_ + window.slots.first + 1, window.slots.size - 1};
  }
  [[nodiscard]] const uint8_t* vectors() const { return vectors_; }

 private:
  // How far a passage has been read, and how much of the batch that has taken.
  struct Cursor {
    text::Tokenizer tokenizer;
    size_t words = 0;
    size_t slots = 0;
    size_t spelled_bytes = 0;
  };
  enum class Step : uint8_t { added, passage_ends, window_is_full, batch_is_full };

  bool add_window();
  Step add_text_token(Cursor& cursor);
  Step add_given_token(Cursor& cursor);
  Step claim(const Cursor& cursor, size_t words, size_t bytes, size_t spelled_bytes);
  void add_word(Cursor& cursor, Slot slot, const Describer::Key& key, bool is_whole, const network::Columns* given);
  [[nodiscard]] const char* next_token(Cursor cursor) const;

  const Setup* setup_;
  Describer* describer_;
  size_t most_windows_;
  size_t most_window_bytes_;
  Window* windows_;
  Slot* slots_;
  uint8_t* vectors_;
  char* spelled_;  // The forms of words that are not bytes of the text.
  text::Expansion* expansion_;

  size_t window_count_ = 0;
  size_t window_words_ = 0;
  size_t window_bytes_ = 0;
  bool is_after_punctuation_ = false;
  oksa_passage passage_{};
  bool has_passage_ = false;
  Cursor cursor_;
};

}  // namespace oksa::pipeline
