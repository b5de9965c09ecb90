// The segmenter that a parser's model gets.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>

#include "compiler/morphs/word_list.h"
#include "schema/morphs_generated.h"

namespace oksa::morphs {

// Morfessor Baseline on word types. A word may be listed more than once; those without a letter are not learned from.
std::unique_ptr<fb::SegmenterT> train_default_segmenter(std::span<const WordCount> words, uint64_t seed,
                                                        size_t most_bytes);

}  // namespace oksa::morphs
