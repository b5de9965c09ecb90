// Finds classes of words under which a text's class bigrams are likeliest, which is the aim of Brown, Della Pietra,
// deSouza, Lai and Mercer, "Class-Based n-gram Models of Natural Language". The search is Kneser and Ney's exchange.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "compiler/clusters/bigrams.h"

namespace oksa::clusters {

struct Classes {
  size_t count = 0;
  std::vector<uint32_t> of_word;
  std::vector<uint32_t> bigrams;  // `count` rows of `count`.
};

// There are at least `count` words, and no class comes out empty.
Classes find_classes(const Bigrams& text, size_t count);

}  // namespace oksa::clusters
