// Trains the boundary model, which sees only characters and so carries what it learns over to any word.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>

#include "compiler/morphs/analysis.h"
#include "schema/morphs_generated.h"

namespace oksa::morphs {

// Learns from Morfessor Baseline's cuts alone. Most of those are right, but they are too few, as a common word or stem
// is cheapest to keep whole. So the model also cuts at gaps that merely resemble them.
std::unique_ptr<fb::BoundariesT> refine_boundaries(std::span<const Analysis> unsupervised, uint64_t seed,
                                                   size_t most_bytes);

// A teacher that also sees the unsupervised cuts and the word list's statistics learns from the annotations, and labels
// the other words. The model then learns from both.
std::unique_ptr<fb::BoundariesT> supervise_boundaries(std::span<const Analysis> unsupervised,
                                                      std::span<const Annotation> annotations, uint64_t seed,
                                                      size_t most_bytes);

}  // namespace oksa::morphs
