// An index of a user's own tokens, abbreviations and lemmas, in memory that the caller lends.
#pragma once

#include <cstddef>
#include <cstdint>
#include <expected>
#include <span>
#include <string_view>

#include "runtime/text/alphabet.h"
#include "runtime/text/pieces.h"

namespace oksa::text {

class Lexicon {
 public:
  static constexpr size_t longest_entry = 255;  // In bytes, for a form and for a lemma.

  static size_t memory_size(std::string_view text);

  // `text` is valid UTF-8 that outlives the lexicon. `memory` needs no alignment, and has `memory_size(text)` bytes.
  // The error is the line at fault, counted from 1.
  static std::expected<const Lexicon*, size_t> build(const Alphabet& alphabet, std::string_view text,
                                                     std::span<std::byte> memory);

  // Empty if the lexicon gives none.
  [[nodiscard]] std::string_view lemma(Spelling word) const;

  [[nodiscard]] bool lists(Spelling word) const;

  // An entry is keyed by its pieces, one after another.
  static constexpr uint64_t extend(uint64_t key, const Piece& piece) {
    return mix(key, (piece.hash * uint64_t{2}) + (key != 0 && piece.gap != Gap::none ? 1 : 0));
  }
  // The most pieces of any entry that starts with the piece that has this key.
  [[nodiscard]] uint32_t most_pieces(uint64_t key) const { return slot(key, Use::first_piece).size; }
  [[nodiscard]] bool lists(uint64_t key) const { return slot(key, Use::pieces).size != 0; }

 private:
  enum class Use : uint8_t { first_piece, pieces, folded, cased };

  // Free while `size` is 0.
  struct Slot {
    uint64_t key;
    const char* lemma;
    uint32_t size;
  };

  struct Value {
    const char* lemma;
    uint32_t size;
  };

  explicit Lexicon(std::span<Slot> slots) : slots_(slots) {}

  [[nodiscard]] Slot& slot(uint64_t key, Use use) const;
  void claim(uint64_t key, Use use, Value value);
  bool add(const Alphabet& alphabet, std::string_view line);
  bool add_lemma(const Alphabet& alphabet, std::string_view form, std::string_view lemma);
  bool add_token(const Alphabet& alphabet, std::string_view form, bool has_lemma);

  std::span<Slot> slots_;
};

}  // namespace oksa::text
