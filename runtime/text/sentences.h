// Finds where a sentence ends, before it is tokenised.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "runtime/key_table.h"
#include "runtime/text/gaps.h"
#include "runtime/text/text.h"

namespace oksa::text {

struct SentenceEnd {
  size_t end;           // Past the sentence's trailing spaces.
  bool ends_paragraph;  // Only running text has paragraphs.
};

// `text` is valid UTF-8 that starts where the last sentence ended. No result means that more text is needed or, under
// Feed::end, that only spaces are left. A result does not depend on where `text` is cut off.
std::optional<SentenceEnd> find_sentence(const Rules& rules, std::string_view text, Input input, Feed feed);

// Walks over the gaps of a sentence, and remembers what the classifier needs of the text so far.
class SentenceWalk {
 public:
  SentenceWalk(const Rules& rules, std::string_view text);

  void advance();

  Gaps& gaps() { return gaps_; }
  [[nodiscard]] size_t piece_count() const { return piece_count_; }

  // Whether only signs lie between a stop and the gap.
  [[nodiscard]] bool follows_stop() const { return stop_ != 0; }
  // The gap's key in `unmarked_ends`.
  uint32_t gap_key();
  // Whether a sentence may end at the gap.
  bool is_candidate();
  Features features();

 private:
  Gaps gaps_;
  std::string_view text_;
  KeyTable unmarked_ends_;
  size_t piece_count_ = 0;
  uint32_t opening_ = 0;
  char32_t stop_ = 0;
  uint32_t open_brackets_ = 0;
  bool in_quotes_ = false;
  bool has_capital_ = false;
};

}  // namespace oksa::text
