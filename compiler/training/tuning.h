// Settles the few numbers that training data cannot, because the network has memorised it, on held-out sentences.
#pragma once

#include <span>

#include "compiler/corpus/treebank.h"
#include "schema/model_generated.h"

namespace oksa::training {

// Sets the lemma bonuses, and the sharpness that makes each confidence a true probability.
void tune(fb::ModelT& model, std::span<const corpus::Sentence> dev);

}  // namespace oksa::training
