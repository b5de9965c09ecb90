// Cuts a word into prefixes, stems and suffixes by FlatCat's hidden Markov model (Grönroos, Virpioja, Smit and Kurimo,
// "Morfessor FlatCat"). It is built only with OKSA_EXTRA_SEGMENTERS.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "runtime/morphs/cuts.h"
#include "runtime/morphs/trie.h"
#include "schema/morphs_generated.h"

namespace oksa::morphs {

enum class Category : uint8_t { prefix, stem, suffix, non_morph };

struct Tagged {
  Cuts cuts = 0;
  std::array<Category, longest_word> categories{};  // Of the morph that starts at each character.
};

class Categories {
 public:
  static constexpr uint32_t count = 4;
  static constexpr uint32_t edge = count;  // The state before and after a word.
  static constexpr uint32_t states = count + 1;
  static constexpr int32_t units_per_nat = 8;
  static constexpr uint8_t never = 255;

  Categories(const fb::Categories& table, const Trie& morphs)
      : morphs_(morphs), emissions_(table.emissions()->data()), transitions_(table.transitions()->data()) {}

  // For the labels of 1 to `longest_word` characters.
  [[nodiscard]] Tagged tag(std::span<const uint16_t> labels) const;

  static bool valid(const fb::Categories& table, const fb::Trie& morphs) {
    return table.emissions()->size() == uint64_t{count} * morphs.nodes()->size() &&
           table.transitions()->size() == states * states;
  }

 private:
  using Paths = std::array<uint32_t, count>;

  [[nodiscard]] uint32_t enter(const Paths& paths, uint32_t position, uint32_t state) const;

  Trie morphs_;
  const uint8_t* emissions_;
  const uint8_t* transitions_;
};

// Leaves no non-morph in a word of `size` characters.
void merge_non_morphs(Tagged& word, uint32_t size);

}  // namespace oksa::morphs
