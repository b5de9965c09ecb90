// Trains the classifier that finds the parts of a lemma, from lemmas whose parts are given.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "compiler/morphs/analysis.h"
#include "runtime/text/character.h"
#include "schema/morphs_generated.h"

namespace oksa::morphs {

struct CompoundExample {
  std::vector<text::Character> lemma;
  std::vector<uint8_t> marks;  // For each character: 0, or 1 + the index of the mark that goes before it.
  uint64_t count = 0;
};

std::unique_ptr<fb::CompoundsT> train_compound_classifier(std::span<const CompoundExample> examples,
                                                          std::u32string_view marks, std::span<const WordCount> words,
                                                          uint64_t seed, size_t most_bytes);

}  // namespace oksa::morphs
