// What the network sees of a word, as hashed keys. Training and inference both call this.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "runtime/key_table.h"
#include "runtime/morphs/schemes.h"
#include "runtime/morphs/segmenter.h"
#include "runtime/text/character.h"

namespace oksa::network {

// The kinds of feature, as bits of a set.
namespace feature {
constexpr uint32_t form = 1;
constexpr uint32_t morphs = 2;
constexpr uint32_t affixes = 4;
constexpr uint32_t trigrams = 8;
constexpr uint32_t roots = 0x10;
constexpr uint32_t suffixes = 0x20;
constexpr uint32_t signature = 0x40;
constexpr uint32_t cluster = 0x80;
constexpr uint32_t lemma = 0x100;
constexpr uint32_t upos = 0x200;
constexpr uint32_t xpos = 0x400;
constexpr uint32_t feats = 0x800;
// A file never has this bit. The shape is always looked up, and a model that does without has no rows for it.
constexpr uint32_t shape = 0x1000;

constexpr uint32_t usual = form | morphs | affixes | trigrams | shape;
constexpr uint32_t of_morphs = morphs | roots | suffixes;
constexpr uint32_t of_columns = lemma | upos | xpos | feats;
}  // namespace feature

// The first embedding rows have no key.
constexpr uint16_t root_row = 0;
constexpr uint16_t word_row = 1;  // Part of every word, so that none is empty.

struct Features {
  static constexpr size_t most = 64;
  std::array<uint32_t, most> keys;
  size_t count = 0;
};

// Which features a model has.
struct FeatureSet {
  uint32_t kinds = 0;
  morphs::Scheme scheme = morphs::Scheme::farthest_first;
  const fb::KeyTable* clusters = nullptr;
};

// What the caller has given of a word. Any may be empty.
struct Columns {
  std::string_view lemma, upos, xpos, feats;
};

// The features of the word itself, but for its shape. Two of the schemes read `upos`.
void extract(text::Spelling word, morphs::Cuts cuts, std::string_view upos, const FeatureSet& set, Features& out);

// The features of its columns.
void extract(const Columns& columns, uint32_t kinds, Features& out);

// What a table of clusters knows a word by.
uint32_t cluster_key(text::Spelling word);

// The pattern of capitals, small letters, digits and signs.
uint32_t shape_key(text::Spelling word);

// The hint that a given UPOS is to a model which does not count on one.
uint32_t given_upos_key(std::string_view upos);

}  // namespace oksa::network
