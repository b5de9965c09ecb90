// Trains the model that splits tokens into syntactic words.
#pragma once

#include <span>

#include "compiler/corpus/treebank.h"
#include "compiler/text/train.h"
#include "schema/text_generated.h"

namespace oksa::text {

// Sets `text.multiwords`. `text.alphabet` is set already.
void train_multiwords(std::span<const corpus::Sentence> train, const TextOptions& options, fb::TextT& text);

}  // namespace oksa::text
