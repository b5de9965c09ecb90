// Where a word is cut, and the hash of a stretch of its characters.
#pragma once

#include <bit>
#include <cstdint>

#include "runtime/text/character.h"

namespace oksa::morphs {

// Bit i is set if a morph starts at character i > 0.
using Cuts = uint64_t;

// A longer word is cut only within this many characters of its start.
constexpr uint32_t longest_word = 64;

// Every place at which a word of this many characters can be cut.
constexpr Cuts all_cuts(uint64_t size) { return (size < longest_word ? (Cuts{1} << size) - 1 : ~Cuts{0}) & ~Cuts{1}; }

// Calls `visit(offset)` with the byte of the source at each cut. A cut inside what one character of the source stands
// for, such as a ligature, is left out.
void for_each_offset(text::Spelling word, Cuts cuts, auto visit) {
  for (; cuts != 0; cuts &= cuts - 1) {
    const text::Character* const after = &word[static_cast<size_t>(std::countr_zero(cuts))];
    if (after->start != (after - 1)->start) visit(after->start);
  }
}

// Adds a character to a hash. It is part of the file format, and its high bits are the good ones.
constexpr uint32_t extend(uint32_t hash, uint32_t character) { return (std::rotl(hash, 13) + character) * 0x9E3779B1U; }

// The hash that the n-th kind of feature starts from. `extend` turns it to lie above every character.
constexpr uint32_t feature_kind(uint32_t number) { return number << 11; }

}  // namespace oksa::morphs
