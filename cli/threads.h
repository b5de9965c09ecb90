// The --threads option.
#pragma once

#include <CLI/CLI.hpp>
#include <algorithm>
#include <cstddef>
#include <thread>

namespace oksa::cli {

inline void add_threads(CLI::App& command, size_t& threads, const char* help) {
  constexpr size_t most_threads = 1024;
  threads = std::max(1U, std::thread::hardware_concurrency());
  command.add_option("--threads", threads, help)->check(CLI::Range(size_t{1}, most_threads))->default_str("all cores");
}

}  // namespace oksa::cli
