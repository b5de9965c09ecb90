// Finds what depends on a word alone: its morphs and its vector. Half of any text is a few thousand forms, so it
// remembers them.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "runtime/arena.h"
#include "runtime/morphs/segmenter.h"
#include "runtime/network/embedder.h"
#include "runtime/pipeline/setup.h"

namespace oksa::pipeline {

struct Description {
  morphs::Cuts cuts;
  bool is_punctuation;
  bool is_whole_token;
};

class Describer {
 public:
  // A form and, if it is short enough to be remembered, its bytes and then its size.
  struct Key {
    explicit Key(std::string_view word);

    std::string_view form;
    std::array<uint64_t, 3> bytes{};
  };

  Describer(const Setup& setup, Arena& arena);

  // The bytes of a vector, which is 0 if no stage needs the network.
  [[nodiscard]] size_t width() const { return embedder_ ? embedder_->width() : 0; }
  static size_t bytes_a_cached_word(const fb::Model& model);

  // The canonical characters of a form, or of as much of it as the token limit allows. Valid until the next call.
  [[nodiscard]] text::Spelling spell(std::string_view form) const;

  // Whether the form is remembered as a token that is one word.
  [[nodiscard]] bool is_whole_token(const Key& key) const;

  // `is_whole` says that the form was found to be such a token. `given` is null for a word of running text.
  Description describe(const Key& key, bool is_whole, const network::Columns* given, uint8_t* vector);
  void describe_root(uint8_t* vector) const;
  [[nodiscard]] bool is_unseen(text::Spelling word) const { return embedder_ && embedder_->is_unseen(word); }

 private:
  struct Entry {
    std::array<uint64_t, 3> bytes;
    Description description;
  };

  [[nodiscard]] bool can_remember(const Key& key) const { return cached_words_ > 0 && key.bytes[2] != 0; }
  [[nodiscard]] size_t slot_of(const Key& key) const;
  Description compute(std::string_view form, const network::Columns& given, uint8_t* vector) const;

  text::Alphabet alphabet_;
  size_t token_limit_;
  std::optional<network::Embedder> embedder_;
  std::optional<morphs::Segmenter> segmenter_;
  text::Character* characters_;
  uint32_t cached_words_;
  Entry* entries_;
  uint8_t* vectors_ = nullptr;
};

}  // namespace oksa::pipeline
