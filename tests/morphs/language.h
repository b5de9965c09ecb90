// A made-up agglutinating language, whose right analyses are known, and other things that the tests share.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "compiler/corpus/treebank.h"
#include "compiler/morphs/formats.h"
#include "compiler/morphs/train.h"
#include "oksa.hpp"
#include "schema/model_generated.h"

namespace oksa::morphs::test {

// Different words of a stem and up to two suffixes, with their true cuts. The first 1,500 have every stem.
const std::vector<Analysis>& words();
std::vector<Analysis> training_words();
std::vector<Annotation> annotate(std::span<const Analysis> analyses);
std::vector<Annotation> unseen_words();

const std::vector<std::string>& stems();

// Nouns with case endings, a third of them compounds. `link` follows a compound's first part, and `mark` follows that
// in its lemma.
corpus::Treebank treebank(std::string_view link, std::string_view mark);

const text::Alphabet& alphabet();
fb::ModelT empty_model();
Model model_of(std::unique_ptr<fb::SegmenterT> segmenter);

Records records(std::string_view content);

// With a `+` at each cut.
std::string segment(const Model& model, std::string_view word);
double boundary_f(const fb::SegmenterT& table, std::span<const Annotation> gold);

}  // namespace oksa::morphs::test
