// Finds where a system goes wrong: its commonest confusions, and its scores on each kind of word and arc.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "compiler/eval/score.h"

namespace oksa::eval {

struct Confusion {
  std::string gold;
  std::string system;
  size_t count = 0;
};

// One layer's mistakes, commonest first.
struct Confusions {
  std::string_view name;
  size_t total = 0;  // With those that are not listed.
  std::vector<Confusion> commonest;
};

struct Group {
  std::string name;
  Score score;
};

struct Breakdown {
  std::string_view name;
  std::vector<Group> groups;
};

struct Errors {
  std::vector<Confusions> confusions;
  std::vector<Breakdown> breakdowns;
};

// Lists at most `most_listed` confusions a layer. `training`, if not empty, tells seen words from unseen ones.
Errors analyse_errors(const Alignment& alignment, const corpus::Treebank& training, size_t most_listed);

}  // namespace oksa::eval
