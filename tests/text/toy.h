// Made-up treebanks for the text layer's tests, and a trained layer that shows its results as strings.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "compiler/corpus/treebank.h"
#include "compiler/model/tables.h"
#include "compiler/text/train.h"
#include "runtime/text/text.h"

namespace oksa::text {

// Spaces part tokens, `|` parts two with no space, and `~` is a space inside one. `ab=a+b` is a multiword token.
corpus::Sentence toy_sentence(std::string_view notation);

// A language in Latin letters, with a title, ordinals, spaced numbers, a contraction and a clitic.
corpus::Treebank toy_treebank();

class Layer {
 public:
  explicit Layer(const fb::TextT& tables) : tables_(tables) {}

  [[nodiscard]] Rules rules(const Lexicon* lexicon = nullptr) const { return {*tables_, 256, 2048, lexicon}; }

 private:
  Packed<fb::Text> tables_;
};

// Trained once, on toy_treebank.
const fb::TextT& toy_tables();
const Layer& toy_layer();

std::vector<std::string> sentences_of(const Rules& rules, std::string_view text, Input input = Input::text);

// The words of a token with `+` between them.
std::string words_of(const Rules& rules, std::string_view token);

// Tokens with `|` between them, and sentences with ` ‖ `.
std::string tokens_of(const Rules& rules, std::string_view text, Input input = Input::text);

}  // namespace oksa::text
