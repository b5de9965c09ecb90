// Pairs the words of two analyses of one text, whose tokens and sentences may differ, as the CoNLL 2018 shared task
// does (Zeman and others, "CoNLL 2018 Shared Task: Multilingual Parsing from Raw Text to Universal Dependencies").
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "compiler/corpus/treebank.h"

namespace oksa::eval {

// Values of an index of a word that name no word.
constexpr size_t root = SIZE_MAX;
constexpr size_t no_word = SIZE_MAX - 1;

// Bytes of the text, once its spaces are removed.
struct Span {
  size_t start = 0;
  size_t end = 0;
  bool operator==(const Span&) const = default;
};

struct Node {
  const corpus::Word* word = nullptr;
  Span span;  // Its token's.
  bool in_multiword_token = false;
  size_t head = no_word;
  size_t partner = no_word;  // The word of the other side that it is aligned with.
};

// A treebank as one run of words.
struct Side {
  std::string text;
  std::vector<Span> sentences;
  std::vector<Span> tokens;
  std::vector<Node> words;
};

// It points into the treebanks, which must outlive it.
struct Alignment {
  Side gold;
  Side system;
};

// Throws an oksa::Error, with the lines at fault, if the texts differ in more than their spaces.
Alignment align(const corpus::Treebank& gold, const corpus::Treebank& system);

// Whether a gold and a system word, either of which may be the root, are aligned.
inline bool are_partners(const Alignment& alignment, size_t gold, size_t system) {
  if (gold == no_word || system == no_word) return false;
  return gold == (system == root ? root : alignment.system.words[system].partner);
}

}  // namespace oksa::eval
