// Learns where a treebank's lemmas have compound marks.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>

#include "compiler/corpus/treebank.h"
#include "compiler/morphs/marks.h"
#include "compiler/morphs/word_list.h"
#include "runtime/text/alphabet.h"
#include "schema/morphs_generated.h"

namespace oksa::morphs {

// Without marks to learn from, the table finds parts but marks no lemma. Null if the language has few compounds.
std::unique_ptr<fb::CompoundsT> train_compounds(const text::Alphabet& alphabet, std::span<const corpus::Sentence> train,
                                                std::span<const WordCount> words, uint64_t seed, size_t most_bytes);

}  // namespace oksa::morphs
