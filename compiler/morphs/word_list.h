// Reads Morfessor's word lists: `COUNT WORD` or a bare word on each line.
#pragma once

#include <filesystem>
#include <vector>

#include "compiler/morphs/analysis.h"
#include "runtime/text/alphabet.h"

namespace oksa::morphs {

// Words that fold to one spelling are added up, in the place of the first.
std::vector<WordCount> read_word_list(const std::filesystem::path& path, const text::Alphabet& alphabet);

}  // namespace oksa::morphs
