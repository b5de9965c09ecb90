// Runs files through a function a few whole lines at a time, so that a pipe is answered as it comes.
#pragma once

#include <CLI/CLI.hpp>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace oksa::cli {

using LineFilter = std::function<void(std::string_view lines, std::string& out)>;

enum class ByteOrderMark : bool { dropped, kept };

// The standard input is the default.
void add_input_files(CLI::App& command, std::vector<std::string>& paths, const char* help);

// The lines are valid UTF-8. What `filter` appends goes to the standard output.
void filter_lines(const std::vector<std::string>& paths, ByteOrderMark mark, const LineFilter& filter);

}  // namespace oksa::cli
