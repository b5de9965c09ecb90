// What the network sees of a word, as hashed keys. Training and inference both call this.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "runtime/morphs/segmenter.h"
#include "runtime/text/character.h"

namespace oksa::network {

// The kinds of feature, as bits of a set.
namespace feature {
constexpr uint32_t form = 1;
constexpr uint32_t morphs = 2;
constexpr uint32_t affixes = 4;
constexpr uint32_t trigrams = 8;
constexpr uint32_t all = form | morphs | affixes | trigrams;
}  // namespace feature

// The first embedding rows have no key.
constexpr uint16_t root_row = 0;
constexpr uint16_t word_row = 1;  // Part of every word, so that none is empty.

struct Features {
  static constexpr size_t most = 56;
  std::array<uint32_t, most> keys;
  size_t count = 0;
};

// The features that do not depend on letter case.
void extract(text::Spelling word, morphs::Cuts cuts, uint32_t kinds, Features& out);

// The pattern of capitals, small letters, digits and signs.
uint32_t shape_key(text::Spelling word);

// The feature of a word whose UPOS the caller has given.
uint32_t given_upos_key(std::string_view upos);

}  // namespace oksa::network
