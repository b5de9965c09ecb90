// The subcommands. Each adds its options to the command line, and a callback that does its work.
//
// A callback throws oksa::Error for bad input (status 1), or CLI::ValidationError for a wrong call (status 2).
#pragma once

#include <CLI/CLI.hpp>
#include <string_view>

namespace oksa::cli {

void add_parse(CLI::App& app);
void add_info(CLI::App& app);
void add_train(CLI::App& app);
void add_cross_validate(CLI::App& app);
void add_eval(CLI::App& app);
void add_segment(CLI::App& app);
void add_join(CLI::App& app);
void add_lemmas(CLI::App& app);
void add_train_segmenter(CLI::App& app);
void add_eval_segmenter(CLI::App& app);
void add_cluster(CLI::App& app);

// Writes to the standard output at once, or throws oksa::Error.
void write_output(std::string_view bytes);

}  // namespace oksa::cli
