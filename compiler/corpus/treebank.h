// The sentences of a CoNLL-U file, with everything that is needed to write them back.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

namespace oksa::corpus {

// A column that is `_` in the file is empty here. FORM is never empty, and LEMMA is `_` only if FORM is too.
struct Word {
  std::string form;
  std::string lemma;
  std::string upos;
  std::string xpos;
  std::string feats;
  std::optional<size_t> head;
  std::string deprel;
  std::string deps;
  std::string misc;
  size_t line = 0;
};

// A stretch of the text: one word, or a multiword token.
struct Token {
  std::string form;
  size_t first_word = 0;  // An index into the sentence's words.
  size_t word_count = 1;
  bool space_after = true;
  std::string feats;  // The columns of a multiword token's own line.
  std::string misc;
};

struct EmptyNode {
  size_t after_word = 0;  // The id of the word that it follows, or 0.
  std::string line;
};

struct Sentence {
  std::vector<std::string> comments;  // Whole lines, with their `#`.
  std::vector<Token> tokens;
  std::vector<Word> words;
  std::vector<EmptyNode> empty_nodes;
  size_t line = 0;
};

using Treebank = std::vector<Sentence>;

}  // namespace oksa::corpus
