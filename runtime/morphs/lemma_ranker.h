// Ranks the lemmas of a word that has no context, so that a query and a document give the same ones. The best edits are
// weighed again by the lemma that each gives: how it ends, and whether it or its last part is known.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

#include "runtime/morphs/known_words.h"
#include "runtime/morphs/lemma_edits.h"
#include "runtime/text/alphabet.h"

namespace oksa::morphs {

class LemmaRanker {
 public:
  static constexpr uint32_t longest_lemma = (longest_word * 4) + LemmaEdits::longest_addition;  // In bytes.

  // What `known` says of a word.
  static constexpr uint32_t small_lemma = 1;
  static constexpr uint32_t capital_lemma = 2;
  static constexpr uint32_t listed = 4;
  static constexpr uint32_t supported = 8;  // Several listed words seem to be its forms.

  enum class Casing : uint8_t { kept, lower, title };

  struct Candidate {
    Edit edit;  // Its score is the whole candidate's.
    Casing casing;
  };
  using Rows = std::array<uint32_t, 10>;

  LemmaRanker(const fb::LemmaRanker& table, const text::Alphabet& alphabet);

  // Writes up to `lemmas.size()` different lemmas, likeliest first, and returns their number. They lie in the model or
  // in `buffer`, which has `longest_lemma` bytes for each. There are none if the word is its own lemma, byte for byte.
  size_t rank(text::Spelling word, std::span<std::string_view> lemmas, char* buffer) const;

  // Calls `visit(candidate, rows)` for each of the best edits in each casing that makes a difference.
  void for_each_candidate(text::Spelling word, auto visit) const {
    const LemmaEdits::Best best = edits_.best(word);
    const uint32_t shape = shape_of(word);
    for (const Edit& edit : std::span(best.edits).first(best.count)) {
      const Evidence evidence = examine(word, edit);
      for (uint32_t casing = 0; casing <= shape; ++casing)
        visit(Candidate{edit, static_cast<Casing>(casing)}, rows(evidence, (shape * 4) + casing));
    }
  }

  std::string_view spell(text::Spelling word, const Candidate& candidate, char* out) const;

  // The facts about a lemma, in any case.
  [[nodiscard]] uint32_t facts(text::Spelling lemma) const;

  static uint32_t known_hash(text::Spelling word);
  static uint32_t irregular_key(text::Spelling word, char32_t text::Character::* form, uint32_t rank);
  static bool has_candidates(text::Spelling word);
  static bool valid(const fb::LemmaRanker& table);

 private:
  struct Evidence {
    std::array<uint32_t, 4> endings{};  // The hashes of the lemma's last 2 to 5 letters.
    uint32_t hash = 0;
    uint32_t size = 0;
    uint32_t facts = 0;
    uint32_t last_part = 0;  // The length and the facts of the longest known lemma that it ends in.
    uint32_t last_word = 0;  // The same for any known word.
    uint32_t change = 0;
  };

  // 0 with no capital, 1 with just a first one, and 2 with others.
  static uint32_t shape_of(text::Spelling word);
  [[nodiscard]] Evidence examine(text::Spelling word, const Edit& edit) const;
  [[nodiscard]] Rows rows(const Evidence& lemma, uint32_t casing) const;
  size_t find_irregular(text::Spelling word, std::span<std::string_view> lemmas) const;

  text::Alphabet alphabet_;
  LemmaEdits edits_;
  KnownWords known_;
  std::span<const int8_t> weights_;
  KeyTable irregular_;
  Strings irregular_lemmas_;
};

}  // namespace oksa::morphs
