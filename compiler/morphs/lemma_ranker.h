// Trains the ranker of a lone word's lemmas. It is independent of the network.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>

#include "compiler/corpus/treebank.h"
#include "compiler/morphs/analysis.h"
#include "runtime/text/alphabet.h"
#include "schema/morphs_generated.h"

namespace oksa::morphs {

// Null if the treebank has no lemmas. `words` may be any folded words of the language, with their counts.
std::unique_ptr<fb::LemmaRankerT> train_lemma_ranker(const text::Alphabet& alphabet,
                                                     std::span<const corpus::Sentence> train,
                                                     std::span<const WordCount> words, uint64_t seed,
                                                     size_t most_bytes);

}  // namespace oksa::morphs
