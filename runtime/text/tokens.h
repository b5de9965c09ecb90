// Splits one sentence into tokens.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "runtime/text/gaps.h"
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
  Tokenizer(const Rules& rules, std::string_view sentence, Input input);

  std::optional<TokenSpan> next();

 private:
  bool ends_token(size_t start);

  Gaps gaps_;
  Input input_;
};

// Whether a token ends at the gap, if that needs no classifier.
std::optional<bool> settle_token_gap(Gaps& gaps);

// `token_start` is where the token before the gap starts.
Features token_features(Gaps& gaps, size_t token_start);

}  // namespace oksa::text
