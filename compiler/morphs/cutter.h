// Cuts UTF-8 words and running text with a model's segmenter, or by a vote of several.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "compiler/morphs/spelling.h"
#include "runtime/morphs/segmenter.h"
#include "runtime/utf8.h"
#include "schema/model_generated.h"

namespace oksa::morphs {

// Calls `visit(piece, is_word)` for each word of valid UTF-8, and for each run of spaces between.
void for_each_word(std::string_view text, const text::Alphabet& alphabet, auto visit) {
  size_t start = 0;
  bool in_word = false;
  for (size_t next = 0; next < text.size();) {
    const size_t position = next;
    const bool is_word = alphabet.role(utf8::decode(text, next)) < text::Role::space;
    if (is_word == in_word) continue;
    if (position > start) visit(text.substr(start, position - start), in_word);
    start = position;
    in_word = is_word;
  }
  if (start < text.size()) visit(text.substr(start), in_word);
}

class Cutter {
 public:
  // Each model has a segmenter, and outlives this. A cut is made where at least `votes` of them make it.
  Cutter(std::span<const fb::Model* const> models, size_t votes);

  [[nodiscard]] const text::Alphabet& alphabet() const { return alphabet_; }

  // The morphs, which spell the word. They are valid until the next call.
  std::span<const std::string_view> cut(std::string_view word);

  // FlatCat's tag for each morph of the last word, if the one model is FlatCat's. Otherwise they are empty.
  std::vector<std::string_view> tags(std::string_view word);

  struct Ranked {
    std::vector<std::string_view> morphs;
    double cost;  // In nats.
  };
  // The first model's best analyses, cheapest first. It is not FlatCat.
  std::vector<Ranked> n_best(std::string_view word, size_t count);

 private:
  struct Voter {
    const fb::Segmenter* table;
    Segmenter segmenter;
    Speller speller;
  };

  text::Alphabet alphabet_;
  std::vector<Voter> voters_;
  size_t votes_;
  std::vector<size_t> offsets_;
  std::vector<std::string_view> morphs_;
};

}  // namespace oksa::morphs
