// Collects the faults of one file, so that a user sees them all in one run.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "compiler/corpus/treebank.h"

namespace oksa::corpus {

class Faults {
 public:
  explicit Faults(std::string_view file) : file_(file) {}

  void add(size_t line, std::string_view message);
  [[nodiscard]] size_t count() const { return count_; }

  // A line for each of the first hundred, and the number of the rest.
  [[nodiscard]] std::string report() const;
  void throw_if_any() const;

 private:
  std::string_view file_;
  std::string listed_;
  size_t count_ = 0;
};

// Adds the second roots and the cycles of a sentence whose heads are in range.
void find_tree_faults(const Sentence& sentence, Faults& faults);

}  // namespace oksa::corpus
