// Parses a job's sentences, and writes them in the output format.
#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "cli/parsing/reader.h"
#include "compiler/corpus/treebank.h"
#include "oksa.hpp"

namespace oksa::cli {

struct Output {
  oksa_writer writer = oksa_write_conllu;
  uint32_t flags = 0;
  uint32_t kept = 0;  // corpus::keep bits.
};

class Worker {
 public:
  // `spill(out)` is called whenever the output has grown large, and may empty it.
  Worker(const Model& model, const oksa_options& options, const Output& output, std::function<void(std::string&)> spill)
      : parser_(model, options), output_(output), spill_(std::move(spill)) {}

  // Appends to `out`. An oksa::Error comes after the output of the sentences before it.
  void run(Job& job, std::string& out);

 private:
  void run_conllu(const Job& job, std::string& out);
  void annotate(const Job& job, corpus::Treebank& sentences, std::string& out);
  void take_misc(const oksa_sentence& window, corpus::Sentence& sentence) const;
  void spill_if_large(std::string& out) const;

  Parser parser_;
  Output output_;
  std::function<void(std::string&)> spill_;
};

}  // namespace oksa::cli
