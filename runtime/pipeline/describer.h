// Finds what depends on a word alone: its morphs and its vector. Half of any text is a few thousand forms, so it
// remembers them.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "runtime/arena.h"
#include "runtime/morphs/segmenter.h"
#include "runtime/network/embedder.h"
#include "runtime/pipeline/setup.h"

namespace oksa::pipeline {

class Describer {
 public:
  Describer(const Setup& setup, Arena& arena);

  // The bytes of a vector, which is 0 if no stage needs the network.
  [[nodiscard]] size_t width() const { return embedder_ ? embedder_->width() : 0; }
  static size_t bytes_a_cached_word(const fb::Model& model);

  // The canonical characters of a form, or of as much of it as the token limit allows. Valid until the next call.
  [[nodiscard]] text::Spelling spell(std::string_view form) const;

  morphs::Cuts describe(text::Spelling word, std::string_view given_upos, uint8_t* vector);
  void describe_root(uint8_t* vector) const;
  [[nodiscard]] bool is_unseen(text::Spelling word) const { return embedder_ && embedder_->is_unseen(word); }

 private:
  struct Entry {
    uint64_t key;
    morphs::Cuts cuts;
  };

  morphs::Cuts compute(text::Spelling word, std::string_view given_upos, uint8_t* vector) const;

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
