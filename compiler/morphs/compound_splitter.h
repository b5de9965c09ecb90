// Finds compounds in a language whose treebank does not mark them, from word counts and linking letters (after Koehn
// and Knight, "Empirical Methods for Compound Splitting").
#pragma once

#include <span>
#include <vector>

#include "compiler/corpus/treebank.h"
#include "compiler/morphs/compound_classifier.h"
#include "compiler/morphs/spelling.h"

namespace oksa::morphs {

// The treebank's lemmas and the listed words, with mark 1 before each later part. There are none if the language seldom
// writes two nouns as one.
std::vector<CompoundExample> split_compounds(Speller& speller, std::span<const corpus::Sentence> train,
                                             std::span<const WordCount> words);

}  // namespace oksa::morphs
