// Morfessor Baseline (Creutz and Lagus, "Unsupervised Discovery of Morphemes"), with the cost function and the
// recursive search of Morfessor 2.0 (Virpioja, Smit, Grönroos and Kurimo).
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "compiler/morphs/analysis.h"

namespace oksa::morphs {

struct BaselineOptions {
  double corpus_weight = 1;                 // A higher weight gives longer morphs.
  std::u32string forced = U"-";             // Characters that are always morphs of their own.
  std::span<const Annotation> annotations;  // Their words must be among those trained on.
  double annotation_weight = 0;             // 0 makes the annotations weigh as much as the corpus.
  uint64_t seed = 1;
  // If set, says after each epoch how far morphs are from the wanted length: above 0 if they are too short. The epoch
  // that comes nearest is the result.
  std::function<double(std::span<const Analysis>)> steer;
};

struct Baseline {
  std::vector<Analysis> analyses;
  double cost = 0;  // In nats.
  double corpus_weight = 1;
  size_t epochs = 0;
};

// Starts from whole words: their cuts are not read.
Baseline train_baseline(std::vector<Analysis> words, const BaselineOptions& options);

// On a short list the search sticks with nearly every word whole, which teaches nothing about new ones. If it does,
// this trains again, steered to a usual number of cuts.
Baseline train_productive_baseline(std::vector<Analysis> words, BaselineOptions options);

// For `steer`, given a value that grows with the length of morphs. Within a hundredth is near enough, and gives 0.
double shortfall(double wanted, double value);

double mean_cuts(std::span<const Analysis> words);

}  // namespace oksa::morphs
