// Trains the whole text layer: the alphabet, and the models of sentences, tokens and multiword tokens.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "compiler/corpus/treebank.h"
#include "schema/text_generated.h"

namespace oksa::text {

struct TextOptions {
  std::string language;
  uint64_t seed = 1;
  bool small = false;
  bool tokens = true;  // If not, only the alphabet is made.
};

// `dev` and `raw` (valid UTF-8, a sentence or a paragraph a line) may be empty.
std::unique_ptr<fb::TextT> train_text(std::span<const corpus::Sentence> train, std::span<const corpus::Sentence> dev,
                                      std::string_view raw, const TextOptions& options);

}  // namespace oksa::text
