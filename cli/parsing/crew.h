// Threads that each take the next job, parse it, and write it out in its turn. Memory stays bounded, and the output is
// the same for any number of them.
#pragma once

#include <cstddef>

#include "cli/parsing/reader.h"
#include "cli/parsing/worker.h"

namespace oksa::cli {

// Threads start only as jobs turn up for them. The first error, in the order of the input, is thrown.
void parse_all(Reader& reader, const Model& model, const oksa_options& options, const Output& output, size_t threads);

}  // namespace oksa::cli
