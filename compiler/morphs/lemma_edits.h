// Collects the edits that turn a treebank's words into their lemmas, and learns to score them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "runtime/morphs/lemma_edits.h"
#include "runtime/text/character.h"
#include "schema/morphs_generated.h"

namespace oksa::morphs {

struct LemmaExample {
  std::vector<text::Character> form;
  std::vector<text::Character> lemma;
  std::string spelled_lemma;  // Canonical, and without marks.
  size_t count = 0;
  size_t fold = 0;  // The same for all of a form's examples.
};

// Fills in the table's prefixes, additions and groups.
void collect_edits(std::span<const LemmaExample> examples, fb::LemmaRankerT& table);

// Sets the table's edit weights, whose number stays, from the examples that are not in this fold.
void train_edits(std::span<const LemmaExample> examples, size_t left_out_fold, uint64_t seed, fb::LemmaRankerT& table);

// Turns scores into the gradient of the log loss of all the right ones together. False if none is right.
bool to_gradients(std::span<float> scores, const std::vector<bool>& is_right);

}  // namespace oksa::morphs
