// Trains every stage, and compiles them into one model.
#pragma once

#include <string>

#include "compiler/training/options.h"

namespace oksa::training {

// Throws an oksa::Error if options contradict one another. Training checks this too.
void check_options(const Options& options);

// Returns the model file. On one kind of processor, the same data, options and seed give the same bytes with any number
// of threads. The treebanks have passed corpus::check_trees.
std::string train(Data data, const Options& options, const Listener& listener = {});

}  // namespace oksa::training
