// Merges classes into a binary tree, always the two whose merging loses the least likelihood, as Brown et al. do.
#pragma once

#include <string>
#include <vector>

#include "compiler/clusters/exchange.h"

namespace oksa::clusters {

// For each class, its path from the root in 0s and 1s. A lone class has the path `0`.
std::vector<std::string> find_paths(const Classes& classes);

}  // namespace oksa::clusters
