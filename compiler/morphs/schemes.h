// Turns morphs into a LEMMA and FEATS that any parser can train on, where a language has no analyser.
#pragma once

#include <array>
#include <span>
#include <string_view>

#include "compiler/corpus/treebank.h"
#include "runtime/morphs/schemes.h"

namespace oksa::morphs {

constexpr std::array<std::string_view, 5> scheme_names{"C-F", "F-C", "M", "N", "V"};

// `morphs` spell the word's form.
void apply_scheme(Scheme scheme, std::span<const std::string_view> morphs, corpus::Word& word);

}  // namespace oksa::morphs
