// Trains any of the segmenters.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "compiler/morphs/analysis.h"
#include "compiler/morphs/baseline.h"
#include "schema/morphs_generated.h"

namespace oksa::morphs {

enum class Method : uint8_t { boundaries, baseline, flatcat };
enum class Counts : uint8_t { types, log, tokens };

// Every method starts from Morfessor Baseline, which most of these steer. A 0 leaves a setting unused or automatic.
struct SegmenterOptions {
  Method method = Method::boundaries;
  Counts counts = Counts::types;
  double corpus_weight = 0;
  double morph_length = 0;
  size_t lexicon_size = 0;
  std::u32string forced = U"-";
  std::span<const Annotation> annotations;
  double annotation_weight = 0;
  std::span<const Annotation> dev;  // Tunes how readily words are cut.
  double perplexity_threshold = 0;
  bool novel_morphs = false;  // Whether Baseline may keep a stretch whole that is not in its lexicon.
  bool already_cut = false;   // The words' own cuts and counts stand in for Baseline's.
  uint64_t seed = 1;
  size_t most_bytes = SIZE_MAX;  // For the lexicon of Baseline, or the weights of the boundary model.
};

struct TrainedSegmenter {
  std::unique_ptr<fb::SegmenterT> table;
  Baseline baseline;  // Its `epochs` are 0 if it was not trained.
};

// No word is empty or listed twice.
TrainedSegmenter train_segmenter(std::vector<Analysis> words, const SegmenterOptions& options);

}  // namespace oksa::morphs
