// Trains FlatCat from another segmenter's cuts, by splitting morphs, joining them, and segmenting anew.
#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "compiler/morphs/analysis.h"
#include "schema/morphs_generated.h"

namespace oksa::morphs {

struct FlatCatOptions {
  double corpus_weight = 1;
  // An affix is a morph whose neighbours' perplexity is above this. 0 chooses by the number of words.
  double perplexity_threshold = 0;
  std::u32string forced;
  std::span<const Annotation> annotations;  // These words keep their first analysis.
};

// Leaves the words with their final cuts, non-morphs and all.
std::unique_ptr<fb::SegmenterT> train_flatcat(std::vector<Analysis>& words, const FlatCatOptions& options);

}  // namespace oksa::morphs
