// A model's knowledge of characters: their classes, their case, and the rewrites that give canonical text.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "runtime/hash.h"
#include "runtime/text/character.h"
#include "schema/text_generated.h"

namespace oksa::text {

// The part that a character plays in finding tokens and sentences.
enum class Role : uint8_t {
  letter,
  mark,  // Belongs to the character before it.
  digit,
  unspaced,  // A letter of a script that puts no spaces between words.
  sign,      // Any other punctuation or symbol.
  pictograph,
  flag_half,
  stop,       // Punctuation that may end a sentence.
  joiner,     // Invisible, and part of the emoji before it.
  invisible,  // Part of a word that it is inside, and otherwise a space.
  space,
  control,  // A space that no token may hold.
  line_break
};

// A cheap view of the tables.
class Alphabet {
 public:
  static constexpr uint32_t block_size = 64;

  explicit Alphabet(const fb::Alphabet& table)
      : table_(&table),
        blocks_(table.blocks()->data()),
        cells_(table.cells()->data()),
        traits_(reinterpret_cast<const fb::Trait*>(table.traits()->Data())),
        last_block_(table.blocks()->size() - 1) {}

  // Turns valid UTF-8 of at most 65,535 bytes into canonical characters: never more than it has bytes, and at least
  // one unless it is empty. Quotes, dashes and a script's own punctuation each become one plain spelling, so the lemma
  // of a token without letters should be taken from its source.
  size_t normalise(std::string_view source, Character* out) const;

  [[nodiscard]] char32_t upper(char32_t folded) const {
    const fb::Trait& found = trait(folded);
    return static_cast<Kind>(found.kind()) == Kind::lower ? other_case(folded, found) : folded;
  }
  [[nodiscard]] char32_t fold(char32_t code) const { return character(code, trait(code), 0).folded; }

  // Whether the character can lie between tokens. All that can are below U+10000.
  [[nodiscard]] bool is_space(char32_t code) const { return role(code) >= Role::joiner; }
  [[nodiscard]] Role role(char32_t code) const { return static_cast<Role>(trait(code).role()); }

  [[nodiscard]] const fb::Trait& trait(char32_t code) const {
    const uint32_t block = blocks_[std::min<uint32_t>(code / block_size, last_block_)];
    return traits_[cells_[(block * block_size) + (code % block_size)]];
  }

  // The characters that replace one whose trait `is_rewritten`, in UTF-8.
  [[nodiscard]] std::string_view replacement(char32_t code) const;

  // The character that replaces two canonical ones, or 0.
  [[nodiscard]] char32_t combine(char32_t first, char32_t second) const;

  static constexpr uint32_t rewrite_key(char32_t code) { return (code + 1) * 0x85EBCA6BU; }
  static constexpr uint32_t pair_key(char32_t first, char32_t second) { return rewrite_key(first << 16 | second); }

  static bool valid(const fb::Alphabet& table);

 private:
  static char32_t other_case(char32_t code, const fb::Trait& trait) {
    return code + static_cast<char32_t>(trait.other_case());
  }
  static Character character(char32_t code, const fb::Trait& trait, size_t start) {
    const auto kind = static_cast<Kind>(trait.kind());
    return {code, kind == Kind::upper ? other_case(code, trait) : code, static_cast<uint16_t>(start), kind};
  }
  size_t append(char32_t code, size_t start, Character* out, size_t count) const;
  size_t append_rewritten(char32_t code, size_t start, Character* out, size_t count) const;
  [[nodiscard]] bool has_valid_characters() const;

  const fb::Alphabet* table_;
  const uint16_t* blocks_;
  const uint8_t* cells_;
  const fb::Trait* traits_;
  uint32_t last_block_;
};

// A running hash of a word's folded characters.
constexpr uint64_t folded_hash(Spelling word) {
  uint64_t hash = 0;
  for (const Character& character : word) hash = mix(hash, character.folded);
  return hash;
}

}  // namespace oksa::text
