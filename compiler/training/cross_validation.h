// Trains on all but one fold of a treebank and scores that one, for each fold in turn.
#pragma once

#include <vector>

#include "compiler/eval/score.h"
#include "compiler/training/options.h"

namespace oksa::training {

struct CrossValidation {
  // Each fold's scores: from its own words, with the columns that the model reads, and from its running text, if the
  // model has tokens and reads no columns.
  std::vector<eval::Scores> from_words, from_text;
  corpus::Treebank parsed;  // Every sentence, in order, as parsed from its words by the model that has not seen it.
};

// Sentence i is in fold i modulo `folds`.
CrossValidation cross_validate(const Data& data, size_t folds, const Options& options, const Listener& listener = {});

}  // namespace oksa::training
