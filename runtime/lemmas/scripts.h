// Edit scripts, which turn a word into its lemma: cut a prefix and add one, then cut some letters off the end and add
// some.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

#include "runtime/hash.h"
#include "runtime/key_table.h"
#include "runtime/string_list.h"
#include "runtime/text/alphabet.h"
#include "schema/network_generated.h"

namespace oksa::lemmas {

constexpr size_t longest_word = 96;      // In characters. A longer word is its own lemma.
constexpr size_t longest_addition = 32;  // In bytes.
constexpr size_t longest_cut = 24;
constexpr uint8_t cut_at_sign = 0xFF;  // A cut length that means: from the last punctuation mark, as in `YK:n`.

using LemmaBuffer = std::array<text::Character, longest_word + (2 * longest_addition)>;

// A script that adds an ending applies only where it would cut the letter that it was learnt on or, if it cuts
// nothing, after that letter.
constexpr uint32_t group_key(size_t cut_length, char32_t letter) {
  return finish(mix(uint64_t{cut_length} << 32, letter));
}

constexpr char32_t letter_at_cut(text::Spelling word, size_t cut) {
  return word[word.size() - std::max<size_t>(cut, 1)].folded;
}

// How many characters a cut at the last punctuation mark inside the word takes, or 0.
size_t length_from_sign(text::Spelling word);

// The hash of a change of ending.
uint64_t ending_hash(text::Spelling cut, std::string_view added);

// A script as it applies to one word.
struct Edit {
  uint16_t script;
  uint16_t cut;
};

class Scripts {
 public:
  explicit Scripts(const fb::Scripts& scripts);

  [[nodiscard]] size_t size() const { return added_suffixes_.size(); }

  // Calls `visit(first, last)` for each range of scripts that may fit the word, which has at most `longest_word`
  // characters.
  void for_each_group(text::Spelling word, const auto& visit) const {
    const auto try_key = [&](uint32_t key) {
      const uint16_t group = groups_.find(key);
      if (group != KeyTable::missing) visit(group_starts_[group], group_starts_[group + 1]);
    };
    visit(group_starts_[0], group_starts_[1]);
    for (size_t cut = 0; cut <= std::min(word.size(), longest_cut); ++cut)
      try_key(group_key(cut, letter_at_cut(word, cut)));
    if (const size_t cut = length_from_sign(word); cut > 0) try_key(group_key(cut_at_sign, letter_at_cut(word, cut)));
  }

  // Completes an edit whose script comes from `for_each_group`, or says that it does not fit.
  bool fit(text::Spelling word, Edit& edit) const;

  text::Spelling apply(const text::Alphabet& alphabet, text::Spelling word, Edit edit, LemmaBuffer& out) const;
  [[nodiscard]] uint64_t ending(text::Spelling word, Edit edit) const {
    return ending_hash(word.last(edit.cut), added_suffixes_[edit.script]);
  }

  static bool valid(const fb::Scripts& scripts);

 private:
  Strings cut_prefixes_;
  Strings added_prefixes_;
  Strings added_suffixes_;
  const uint8_t* cut_lengths_;
  KeyTable groups_;
  const uint16_t* group_starts_;
};

}  // namespace oksa::lemmas
