// Splits one sentence into tokens.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "runtime/text/text.h"

namespace oksa::text {

// In bytes of the sentence.
struct TokenSpan {
  size_t start;
  size_t end;
};

// Lazy, and cheap to copy. All that lies outside the tokens is Alphabet::is_space.
class Tokenizer {
 public:
  // `sentence` is valid UTF-8 of any length, with any spaces around it.
  Tokenizer(const Rules& rules, std::string_view sentence, Input input)
      : rules_(rules), sentence_(sentence), input_(input) {}

  std::optional<TokenSpan> next();

 private:
  Rules rules_;
  std::string_view sentence_;
  size_t position_ = 0;
  Input input_;
};

}  // namespace oksa::text
