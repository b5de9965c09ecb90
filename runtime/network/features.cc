#include "runtime/network/features.h"

#include <algorithm>
#include <bit>

#include "runtime/extras.h"
#include "runtime/hash.h"

namespace oksa::network {
namespace {

// Seeds lie above every character, so that a seed and a character cannot stand for each other.
enum Seed : uint64_t {
  form_seed = 1ULL << 32,
  prefix_seed = 2ULL << 32,
  suffix_seed = 3ULL << 32,
  shape_seed = 4ULL << 32,
  upos_seed = 5ULL << 32,
  root_seed = 6ULL << 32,
  morph_seed = 7ULL << 32,
  scheme_seed = 8ULL << 32,
  signature_seed = 9ULL << 32,
  cluster_seed = 10ULL << 32,
  column_seed = 11ULL << 32,
};

constexpr size_t longest_prefix = 5;
constexpr size_t longest_suffix = 6;
constexpr size_t most_suffix_morphs = 6;
constexpr size_t numbered_morphs = 3;
constexpr size_t shortest_later_root = 4;
constexpr size_t most_trigrams = 24;
constexpr size_t signature_letters = 2;
static_assert(5 + longest_prefix + longest_suffix + (3 * most_suffix_morphs) + most_trigrams <= Features::most);

// The network sees no difference between digits.
uint64_t letter(const text::Character& character) {
  return character.kind == text::Kind::digit ? U'0' : character.folded;
}

uint64_t hash_of(text::Spelling letters, uint64_t hash) {
  for (const text::Character& character : letters) hash = mix(hash, letter(character));
  return hash;
}

uint32_t key_of(std::string_view bytes, uint64_t hash) {
  for (const char byte : bytes) hash = mix(hash, static_cast<uint8_t>(byte));
  return finish(hash);
}

uint32_t* add_affixes(text::Spelling word, uint32_t* out) {
  uint64_t hash = prefix_seed;
  for (size_t length = 1; length <= std::min(longest_prefix, word.size()); ++length) {
    hash = mix(hash, letter(word[length - 1]));
    *out++ = finish(hash);
  }
  hash = suffix_seed;
  for (size_t length = 1; length <= std::min(longest_suffix, word.size()); ++length) {
    hash = mix(hash, letter(word[word.size() - length]));
    *out++ = finish(hash);
  }
  return out;
}

uint32_t* add_trigrams(text::Spelling word, uint32_t* out) {
  constexpr int character_bits = 21;
  const text::Spelling tail = word.last(std::min(word.size(), most_trigrams + 2));
  for (size_t index = 2; index < tail.size(); ++index) {
    const uint64_t pair = (letter(tail[index - 2]) << character_bits) | letter(tail[index - 1]);
    *out++ = finish(mix(0, (pair << character_bits) | letter(tail[index])));
  }
  return out;
}

// Suffixes are numbered from the end. A long one is likely the root of a compound's later part, and counts as both.
uint32_t* add_morphs(text::Spelling word, morphs::Cuts cuts, uint32_t* out) {
  const size_t root_size = cuts == 0 ? word.size() : static_cast<size_t>(std::countr_zero(cuts));
  *out++ = finish(hash_of(word.first(root_size), root_seed));
  size_t end = word.size();
  for (size_t number = 0; number < most_suffix_morphs && cuts != 0; ++number) {
    const size_t start = static_cast<size_t>(std::bit_width(cuts)) - 1;
    const text::Spelling morph = word.subspan(start, end - start);
    const uint64_t hash = hash_of(morph, root_seed);
    *out++ = finish(mix(hash, morph_seed + std::min(number, numbered_morphs)));
    if (morph.size() >= shortest_later_root) *out++ = finish(hash);
    cuts ^= morphs::Cuts{1} << start;
    end = start;
  }
  return out;
}

// The morphs from `first` up to `last`.
text::Spelling morph_range(text::Spelling word, morphs::Cuts cuts, size_t first, size_t last) {
  const auto start_of = [&](size_t morph) {
    morphs::Cuts later = cuts;
    for (size_t passed = 1; passed < morph; ++passed) later &= later - 1;
    return morph == 0 ? 0 : later == 0 ? word.size() : static_cast<size_t>(std::countr_zero(later));
  };
  return word.first(start_of(last)).subspan(start_of(first));
}

// A word of one morph has that as its only suffix, with the number 0.
uint32_t* add_scheme(text::Spelling word, morphs::Cuts cuts, std::string_view upos, const FeatureSet& set,
                     uint32_t* out) {
  const size_t count = static_cast<size_t>(std::popcount(cuts)) + 1;
  const size_t roots = morphs::root_morphs(set.scheme, count);
  const uint64_t root = hash_of(morph_range(word, cuts, 0, roots), scheme_seed);
  if ((set.kinds & feature::roots) != 0) *out++ = finish(root);
  if ((set.kinds & feature::suffixes) == 0 || !morphs::has_suffixes(set.scheme, upos)) return out;
  if (count == 1) *out++ = finish(mix(root, scheme_seed));
  for (size_t number = 1; number <= std::min(count - roots, most_suffix_morphs); ++number) {
    const size_t morph = roots + morphs::suffix_index(set.scheme, number, count - roots);
    *out++ = finish(mix(hash_of(morph_range(word, cuts, morph, morph + 1), scheme_seed), scheme_seed + number));
  }
  return out;
}

[[maybe_unused]] uint32_t* add_extras(text::Spelling word, morphs::Cuts cuts, std::string_view upos,
                                      const FeatureSet& set, uint32_t* out) {
  if ((set.kinds & (feature::roots | feature::suffixes)) != 0) out = add_scheme(word, cuts, upos, set, out);
  if ((set.kinds & feature::signature) != 0) {
    const uint64_t ending = hash_of(word.last(std::min(word.size(), signature_letters)), signature_seed);
    *out++ = finish(mix(ending, signature_seed + (word.front().kind == text::Kind::upper ? 1 : 0)));
  }
  if (set.clusters != nullptr)
    *out++ = finish(mix(mix(0, cluster_seed), KeyTable(*set.clusters).find(cluster_key(word))));
  return out;
}

}  // namespace

void extract(text::Spelling word, morphs::Cuts cuts, std::string_view upos, const FeatureSet& set, Features& out) {
  uint32_t* end = out.keys.data();
  if ((set.kinds & feature::form) != 0) *end++ = finish(hash_of(word, form_seed));
  if ((set.kinds & feature::morphs) != 0) end = add_morphs(word, cuts, end);
  if ((set.kinds & feature::affixes) != 0) end = add_affixes(word, end);
  if ((set.kinds & feature::trigrams) != 0) end = add_trigrams(word, end);
  if constexpr (has_extra_parsers) end = add_extras(word, cuts, upos, set, end);
  out.count = static_cast<size_t>(end - out.keys.data());
}

void extract(const Columns& columns, uint32_t kinds, Features& out) {
  out.count = 0;
  const auto add = [&](uint32_t kind, std::string_view value) {
    if ((kinds & kind) != 0 && !value.empty()) out.keys[out.count++] = key_of(value, mix(column_seed, kind));
  };
  add(feature::lemma, columns.lemma);
  add(feature::upos, columns.upos);
  add(feature::xpos, columns.xpos);
  const char* const end = columns.feats.data() + columns.feats.size();
  for (const char* start = columns.feats.data(); start != end && out.count < Features::most;) {
    const char* const bar = std::find(start, end, '|');
    add(feature::feats, {start, bar});
    start = bar == end ? end : bar + 1;
  }
}

uint32_t cluster_key(text::Spelling word) {
  return finish(mix(hash_of(word, cluster_seed), cluster_seed + (word.front().kind == text::Kind::upper ? 1 : 0)));
}

uint32_t shape_key(text::Spelling word) {
  constexpr int kind_bits = 3;
  constexpr uint64_t four_runs = 1U << (4 * kind_bits);
  uint64_t runs = 1;
  for (size_t index = 0; index < word.size() && runs < four_runs; ++index) {
    const text::Kind kind = word[index].kind;
    if (index == 0 || kind != word[index - 1].kind) runs = (runs << kind_bits) | static_cast<uint64_t>(kind);
  }
  return finish(mix(mix(shape_seed, runs), word.size() == 1 ? 1 : 0));
}

uint32_t given_upos_key(std::string_view upos) { return key_of(upos, upos_seed); }

}  // namespace oksa::network
