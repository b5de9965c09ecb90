// The options that `oksa train` and `oksa cross-validate` share, and the data that they name.
#pragma once

#include <CLI/CLI.hpp>
#include <string>
#include <vector>

#include "cli/progress.h"
#include "compiler/training/options.h"

namespace oksa::cli {

struct TrainingCall {
  std::vector<std::string> train;
  std::vector<std::string> dev;
  std::vector<std::string> silver;
  std::vector<std::string> raw;
  std::string word_list;
  std::string output;  // May be empty.
  training::Options options;
};

// All but the treebank and the output.
void add_training_options(CLI::App& command, TrainingCall& call);

// Checks the call before it reads anything.
training::Data read_training_data(const TrainingCall& call);

training::Listener listener_of(Progress& progress);

}  // namespace oksa::cli
