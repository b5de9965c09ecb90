// Finds where a sentence ends, before it is tokenised.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "runtime/text/text.h"

namespace oksa::text {

struct SentenceEnd {
  size_t end;  // Past the sentence's trailing spaces.
  bool ends_paragraph;
};

// `text` is valid UTF-8 that starts where the last sentence ended. No result means that more text is needed or, under
// Feed::end, that only spaces are left. A result does not depend on where `text` is cut off.
std::optional<SentenceEnd> find_sentence(const Rules& rules, std::string_view text, Input input, Feed feed);

}  // namespace oksa::text
