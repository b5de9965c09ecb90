// Derives a model's character tables from Unicode and from the characters that the data uses.
#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "compiler/corpus/treebank.h"
#include "schema/text_generated.h"

namespace oksa::text {

// `language` may be empty. A `small` alphabet knows less about the scripts that the data does not use.
std::unique_ptr<fb::AlphabetT> make_alphabet(std::string_view language, std::span<const corpus::Sentence> train,
                                             std::span<const std::string> other_words = {}, bool small = false);

}  // namespace oksa::text
