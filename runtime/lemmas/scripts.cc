#include "runtime/lemmas/scripts.h"

#include <functional>

#include "runtime/utf8.h"

namespace oksa::lemmas {
namespace {

size_t count_characters(std::string_view text) {
  return static_cast<size_t>(std::ranges::count_if(text, [](char byte) { return !utf8::is_continuation(byte); }));
}

}  // namespace

size_t length_from_sign(text::Spelling word) {
  for (size_t index = word.size(); index-- > 1;) {
    if (word[index].kind == text::Kind::punctuation) return index + 1 == word.size() ? 0 : word.size() - index;
  }
  return 0;
}

uint64_t ending_hash(text::Spelling cut, std::string_view added) {
  uint64_t hash = mix(text::folded_hash(cut), ~uint64_t{0});
  for (const char byte : added) hash = mix(hash, static_cast<uint8_t>(byte));
  return hash;
}

Scripts::Scripts(const fb::Scripts& scripts)
    : cut_prefixes_(*scripts.cut_prefixes()),
      added_prefixes_(*scripts.added_prefixes()),
      added_suffixes_(*scripts.added_suffixes()),
      cut_lengths_(scripts.cut_lengths()->data()),
      groups_(*scripts.groups()),
      group_starts_(scripts.group_starts()->data()) {}

bool Scripts::fit(text::Spelling word, Edit& edit) const {
  const size_t cut = cut_lengths_[edit.script] == cut_at_sign ? length_from_sign(word) : cut_lengths_[edit.script];
  const std::string_view prefix = cut_prefixes_[edit.script];
  size_t start = 0;
  for (size_t position = 0; position < prefix.size(); ++start) {
    if (start == word.size() || word[start].folded != utf8::decode(prefix, position)) return false;
  }
  edit.cut = static_cast<uint16_t>(cut);
  return start + cut < word.size() + (added_suffixes_[edit.script].empty() ? 0 : 1);
}

text::Spelling Scripts::apply(const text::Alphabet& alphabet, text::Spelling word, Edit edit, LemmaBuffer& out) const {
  text::Character* end = out.data();
  const auto add = [&](std::string_view letters) { end += letters.empty() ? 0 : alphabet.normalise(letters, end); };
  add(added_prefixes_[edit.script]);
  const text::Spelling stem = word.first(word.size() - edit.cut).subspan(count_characters(cut_prefixes_[edit.script]));
  end = std::ranges::copy(stem, end).out;
  add(added_suffixes_[edit.script]);
  return {out.data(), end};
}

bool Scripts::valid(const fb::Scripts& scripts) {
  const size_t size = scripts.cut_lengths()->size();
  const auto valid_list = [&](const fb::Strings& list) {
    return Strings::valid(list, longest_addition) && Strings(list).size() == size;
  };
  const auto& starts = *scripts.group_starts();
  return valid_list(*scripts.cut_prefixes()) && valid_list(*scripts.added_prefixes()) &&
         valid_list(*scripts.added_suffixes()) && starts.size() >= 2 && starts[0] == 0 &&
         starts[starts.size() - 1] == size &&
         std::adjacent_find(starts.data(), starts.data() + starts.size(), std::greater_equal()) ==
             starts.data() + starts.size() &&
         KeyTable::valid(*scripts.groups(), starts.size() - 1);
}

}  // namespace oksa::lemmas
