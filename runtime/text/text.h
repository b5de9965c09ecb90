// What the splitter, the tokenizer and the multiword expander share: a model's tables, its limits and a lexicon.
#pragma once

#include <cstdint>

#include "runtime/text/alphabet.h"
#include "schema/text_generated.h"

namespace oksa::text {

class Lexicon;

// These two are numbered as in oksa.h.
enum class Input : uint8_t { text, lines, horizontal, vertical };
enum class Feed : uint8_t { end, more, pause };

// A cheap view. Input::text and Input::lines need a model that has the tokens stage.
struct Rules {
  Rules(const fb::Text& text, uint32_t most_words, uint32_t most_token_bytes, const Lexicon* user_lexicon)
      : tables(&text),
        alphabet(*text.alphabet()),
        word_limit(most_words),
        token_limit(most_token_bytes),
        lexicon(user_lexicon) {}

  const fb::Text* tables;
  Alphabet alphabet;
  uint32_t word_limit;
  uint32_t token_limit;    // In bytes, and at least 4.
  const Lexicon* lexicon;  // May be null.
};

// Whether nothing in the tables can make this layer misbehave. The tokens stage is there whole or not at all.
bool valid(const fb::Text& text);

}  // namespace oksa::text
