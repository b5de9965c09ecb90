// Finds the parts of a compound: their places in the word, and their lemmas.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "runtime/morphs/compounds.h"
#include "runtime/morphs/lemma_ranker.h"
#include "runtime/text/alphabet.h"

namespace oksa::morphs {

// A word or a lemma of more bytes is one part.
constexpr size_t longest_word_bytes = size_t{longest_word} * 4;
using WordBuffer = std::array<text::Character, longest_word_bytes>;

class Parts {
 public:
  static constexpr size_t most = Compounds::most_marks + 1;
  static constexpr size_t candidates = 3;  // For the lemma of one part.

  struct Part {
    std::string_view form;
    std::string_view lemma;
  };

  // What the results lie in.
  struct Memory {
    WordBuffer form;
    WordBuffer lemma;
    std::array<char, longest_word_bytes> bare;
    std::array<char, longest_word_bytes + most> plain;
    std::array<char, (most + candidates + 1) * LemmaRanker::longest_lemma>
        lemmas;  // The word's, its parts', and their capitalised copies.
  };

  // Either table may be null.
  Parts(const fb::Compounds* compounds, const fb::LemmaRanker* ranker, const text::Alphabet& alphabet, Memory& memory);

  // The parts are those that the lemma's marks show. They are guessed if the treebank has no marks, or if the lemma is
  // empty, which stands for the word's likeliest. There is at least one. Call this once.
  std::span<const Part> find(std::string_view form, std::string_view lemma);

  // The lemma without marks, and with the form's hyphens where marks stood for them.
  [[nodiscard]] std::string_view plain_lemma() const { return plain_; }

 private:
  text::Spelling spell(std::string_view word, WordBuffer& buffer) const;
  std::string_view likeliest_lemma(text::Spelling word);
  void read_marks(std::string_view form, std::string_view lemma);
  void guess_marks(std::string_view lemma);
  void cut_lemma(size_t offset);
  void cut_form(std::string_view form);
  void join_lemma();
  std::string_view own_lemma(size_t index);
  std::string_view known_lemma(std::string_view piece);

  const fb::Compounds* compounds_;
  std::optional<LemmaRanker> ranker_;
  text::Alphabet alphabet_;
  Memory* memory_;
  char* free_;
  std::string_view plain_;
  std::array<Part, most> parts_;
  size_t count_ = 1;
};

}  // namespace oksa::morphs
