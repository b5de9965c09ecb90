// Finds and opens the model that a command line names.
#pragma once

#include <CLI/CLI.hpp>
#include <string>

#include "oksa.hpp"

namespace oksa::cli {

void add_model_option(CLI::App& command, std::string& name);

// `name` is a path, a language's code, or empty for the built-in model. Throws an oksa::Error.
Model open_model(const std::string& name);

// The kernel set that OKSA_SIMD asks for, or else the fastest. Throws an oksa::Error if there is no such set.
const char* chosen_kernels();

// Those that this processor can run, with `separator` between them.
std::string list_kernels(std::string_view separator);

}  // namespace oksa::cli
