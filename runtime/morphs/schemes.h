// The ways to read a word's morphs as a root and numbered suffixes.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace oksa::morphs {

enum class Scheme : uint8_t {
  closest_first,   // `suffix1` is next to the root.
  farthest_first,  // `suffix1` ends the word, as it does in the rest.
  merged,          // Of more than four morphs, the first three are the root.
  nouns,           // Only nouns and pronouns have suffixes.
  verbs
};

constexpr bool reads_upos(Scheme scheme) { return scheme == Scheme::nouns || scheme == Scheme::verbs; }

constexpr bool has_suffixes(Scheme scheme, std::string_view upos) {
  if (scheme == Scheme::nouns) return upos == "NOUN" || upos == "PROPN" || upos == "PRON";
  return scheme != Scheme::verbs || upos == "VERB";
}

// How many of a word's morphs are its root.
constexpr size_t root_morphs(Scheme scheme, size_t morphs) { return scheme == Scheme::merged && morphs > 4 ? 3 : 1; }

// The index among a word's `suffixes` of the one with this number, which counts from 1.
constexpr size_t suffix_index(Scheme scheme, size_t number, size_t suffixes) {
  return scheme == Scheme::closest_first ? number - 1 : suffixes - number;
}

}  // namespace oksa::morphs
