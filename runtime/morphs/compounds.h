// Puts a treebank's compound marks into a lemma.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "runtime/text/character.h"
#include "schema/morphs_generated.h"

namespace oksa::morphs {

class Compounds {
 public:
  static constexpr size_t most_marks = 8;
  static constexpr uint32_t most_kinds = 3;
  static constexpr int16_t units_per_nat = 32;

  struct Mark {
    uint8_t position;  // The mark goes before this character of the lemma, which is never the first,
    char mark;
    bool replaces;  // or, if this is set, in its place.
  };

  explicit Compounds(const fb::Compounds& table) : table_(&table) {}

  // Writes a lemma's marks in order, and returns their number. `belief` is the network's log-odds that it has any,
  // which a clear boundary can outweigh.
  [[nodiscard]] size_t mark(text::Spelling lemma, float belief, std::span<Mark, most_marks> out) const;

  // The same for any lemma, even if the treebank has no marks.
  [[nodiscard]] size_t guess(text::Spelling lemma, std::span<Mark, most_marks> out) const {
    return choose(lemma, 0, out);
  }

  static bool valid(const fb::Compounds& table);

 private:
  size_t choose(text::Spelling lemma, int32_t bonus, std::span<Mark, most_marks> out) const;

  const fb::Compounds* table_;
};

}  // namespace oksa::morphs
