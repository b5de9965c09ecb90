// Finds the words of a multiword token that no list holds, by choosing one learned rule for its start and one for its
// end. What lies between them is the stem.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

#include "runtime/hash.h"
#include "runtime/key_table.h"
#include "runtime/text/character.h"
#include "runtime/text/linear.h"
#include "schema/text_generated.h"

namespace oksa::text {

// Folded characters or their parts, with spaces between words. What does not fit is dropped.
struct Parts {
  static constexpr size_t capacity = 63;

  std::array<char32_t, capacity> codes;
  uint32_t size = 0;

  void add(char32_t code) {
    if (size < capacity) codes[size++] = code;
  }
  void add(std::string_view text);
  [[nodiscard]] bool is_full() const { return size == capacity; }
};

// The compiler gives vowel parts the first codes for private use.
constexpr bool is_vowel(char32_t part) { return part >> 4 == 0xE00; }

enum class Side : uint8_t { start, end };

// A rule that fits one side of a token.
struct Affix {
  uint16_t rule;
  uint16_t length;  // The parts that it matches.
  int score;
};

// The affixes of one side that are worth trying with those of the other, best first.
struct Shortlist {
  static constexpr size_t capacity = 5;
  static constexpr int margin = 4 * weight_unit;

  std::array<Affix, capacity> affixes;
  size_t size = 0;

  void offer(Affix affix);
};

class AffixSearch {
 public:
  static constexpr uint64_t empty_edge(Side side) { return static_cast<uint64_t>(side) + (uint64_t{1} << 40); }

  // `stems` is the table's own, except in training.
  AffixSearch(const fb::Affixes& table, std::span<const uint16_t> stems, Spelling token);

  [[nodiscard]] const Parts& parts() const { return parts_; }

  template <class Visit>
  void for_each_affix(Side side, Visit visit) const {
    uint64_t hash = empty_edge(side);
    for (uint16_t length = 0; length < parts_.size; hash = mix(hash, from_edge(side, length++))) {
      const uint16_t group = KeyTable(*table_->groups()).find(finish(hash));
      if (group == KeyTable::missing) return;
      const uint16_t* starts = table_->group_starts()->data() + group;
      for (uint16_t rule = starts[0]; rule < starts[1]; ++rule) visit(Affix{rule, length, 0});
    }
  }

  [[nodiscard]] Features features(Side side, Affix affix) const;
  [[nodiscard]] Features features(Affix start, Affix end) const;
  [[nodiscard]] bool leave_a_stem(Affix start, Affix end) const { return start.length + end.length < parts_.size; }

  // Writes the best pair's words, as characters. False if the token is best left whole.
  bool find_words(Parts& words) const;

 private:
  // The part at a distance from one edge, or 0.
  [[nodiscard]] char32_t from_edge(Side side, size_t distance) const {
    if (distance >= parts_.size) return 0;
    return parts_.codes[side == Side::start ? distance : parts_.size - 1 - distance];
  }
  [[nodiscard]] bool give_words(Affix start, Affix end) const;
  [[nodiscard]] Shortlist shortlist(Side side) const;
  void rewrite(Affix start, Affix end, bool stem_only, Parts& out) const;
  void join_syllables(Parts& words) const;

  const fb::Affixes* table_;
  std::span<const uint16_t> stems_;
  Parts parts_;
  uint32_t casing_;
};

// Adds the parts of one folded character.
void add_parts(const fb::Affixes& table, char32_t code, Parts& parts);

// The key of a stem's parts in `stems`.
uint32_t stem_key(std::span<const char32_t> parts);
// The same for its consonants alone.
uint32_t skeleton_key(std::span<const char32_t> parts);

}  // namespace oksa::text
