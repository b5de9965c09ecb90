// Gives a word its lemma: an exception if there is one, or else the best edit script, casing and compound marks.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "runtime/key_set.h"
#include "runtime/lemmas/scripts.h"
#include "runtime/morphs/compounds.h"
#include "runtime/network/layer.h"

namespace oksa::lemmas {

enum class Casing : uint8_t { kept, lower, title };

// The layout of the lemma layer's outputs.
constexpr size_t casing_count = 3;
constexpr size_t marks_output = casing_count;  // Above 0 if the lemma has compound marks.
constexpr size_t first_script_output = marks_output + 1;

constexpr size_t longest_lemma = (sizeof(LemmaBuffer) / sizeof(text::Character) * 4) + 8;  // In bytes.

uint32_t exception_key(text::Spelling word, std::string_view upos);

inline char32_t recase(const text::Alphabet& alphabet, const text::Character& character, Casing casing, bool is_first) {
  if (casing == Casing::kept) return character.cased;
  return casing == Casing::title && is_first ? alphabet.upper(character.folded) : character.folded;
}

class Lemmatizer {
 public:
  Lemmatizer(const fb::Lemmas& lemmas, const fb::Compounds* compounds, const text::Alphabet& alphabet,
             network::Weights weights, Arena& arena);

  [[nodiscard]] size_t widest_layer() const { return widest_group_; }

  // `hidden` is the word's hidden layer. The result lies in the model or at `out`, which has `longest_lemma` bytes.
  // It is empty if the word is its own lemma, byte for byte.
  std::string_view lemma(network::Multiplier& multiplier, text::Spelling word, std::string_view upos,
                         const uint8_t* hidden, char* out) const;

  static bool valid(const fb::Lemmas& lemmas, network::Weights weights, size_t inputs);

 private:
  struct Choice;

  Choice score(network::Multiplier& multiplier, text::Spelling word, const uint8_t* hidden) const;
  [[nodiscard]] Edit weigh_evidence(text::Spelling word, const Choice& choice) const;
  char* spell(text::Spelling lemma, const Choice& choice, char* out) const;

  text::Alphabet alphabet_;
  Scripts scripts_;
  simd::Matrix scorer_;
  KeySet known_;
  float lemma_bonus_;
  float ending_bonus_;
  KeyTable exceptions_;
  Strings exception_lemmas_;
  std::optional<morphs::Compounds> compounds_;
  size_t widest_group_ = 0;
  LemmaBuffer* buffer_;
};

}  // namespace oksa::lemmas
