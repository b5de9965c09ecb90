// How each size of model divides its bytes.
#pragma once

#include <cstddef>
#include <cstdint>

#include "compiler/network/parameters.h"
#include "compiler/training/options.h"

namespace oksa::training {

// The embeddings get whatever the other parts leave of `file_bytes`.
struct Budget {
  size_t file_bytes;
  size_t segmenter_bytes;
  size_t compound_bytes;
  size_t lemma_ranker_bytes = 0;  // 0 leaves it out.
  size_t exception_bytes;
  size_t bundles;
  size_t scripts;
  size_t known_lemmas;
  size_t clustered_words;
  uint32_t word_limit;
  uint32_t token_limit;
  network::Shape shape;
};

constexpr Budget budget_of(Size size) {
  if (size == Size::nano) {
    return {.file_bytes = 450'000,
            .segmenter_bytes = 15'000,
            .compound_bytes = 10'000,
            .exception_bytes = 10'000,
            .bundles = 400,
            .scripts = 250,
            .known_lemmas = 4000,
            .clustered_words = 8000,
            .word_limit = 64,
            .token_limit = 256,
            .shape = {.width = 32,
                      .units = 48,
                      .word_hidden = 64,
                      .arc_hidden = 32,
                      .label_hidden = 48,
                      .guess_hidden = 48,
                      .role_width = 48,
                      .move_hidden = 48}};
  }
  return {.file_bytes = 2'500'000,
          .segmenter_bytes = 130'000,
          .compound_bytes = 110'000,
          .lemma_ranker_bytes = 250'000,
          .exception_bytes = 70'000,
          .bundles = 3000,
          .scripts = 1200,
          .known_lemmas = 40'000,
          .clustered_words = 60'000,
          .word_limit = 256,
          .token_limit = 2048,
          .shape = {}};
}

}  // namespace oksa::training
