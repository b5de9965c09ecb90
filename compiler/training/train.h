// Trains every stage, and compiles them into one model.
#pragma once

#include <string>

#include "compiler/training/options.h"

namespace oksa::training {

// Returns the model file. On one kind of processor, the same data, options and seed give the same bytes with any number
// of threads. The treebanks have passed corpus::check_trees.
std::string train(Data data, const Options& options, const Listener& listener = {});

}  // namespace oksa::training
