// Lays a set of spellings out as the runtime's trie.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "schema/morphs_generated.h"

namespace oksa::morphs {

struct TrieEntry {
  std::u32string_view spelling;
  uint8_t value;  // Not 0.
};

struct BuiltTrie {
  std::unique_ptr<fb::TrieT> table;
  std::u32string letters;  // The character of label i + 1.
};

// The characters of `first_letters` get the first labels. There are labels for 1,022 characters, and entries with a
// rarer one are left out.
BuiltTrie make_trie(std::vector<TrieEntry> entries, std::u32string_view first_letters = {});

size_t size_in_bytes(const fb::TrieT& trie);

}  // namespace oksa::morphs
