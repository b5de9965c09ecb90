// Trains the classifiers that find where sentences and tokens end.
#pragma once

#include <span>
#include <string_view>

#include "compiler/corpus/treebank.h"
#include "compiler/text/train.h"
#include "schema/text_generated.h"

namespace oksa::text {

// Sets `text.sentences` and `text.tokens`. `text.alphabet` is set already.
void train_boundaries(std::span<const corpus::Sentence> train, std::span<const corpus::Sentence> dev,
                      std::string_view raw, const TextOptions& options, fb::TextT& text);

}  // namespace oksa::text
