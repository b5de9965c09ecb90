// Lists the training words whose lemmas the network gets wrong.
#pragma once

#include <cstddef>
#include <span>

#include "compiler/corpus/treebank.h"
#include "runtime/text/alphabet.h"
#include "schema/network_generated.h"

namespace oksa::lemmas {

// `predicted` is `gold` as a model without exceptions analyses it. Those that mend the most words come first.
void add_exceptions(const text::Alphabet& alphabet, std::span<const corpus::Sentence> gold,
                    std::span<const corpus::Sentence> predicted, size_t most_bytes, fb::LemmasT& lemmas);

}  // namespace oksa::lemmas
