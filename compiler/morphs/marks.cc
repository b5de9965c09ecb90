#include "compiler/morphs/marks.h"

#include <utf8proc.h>

#include <algorithm>
#include <map>
#include <set>

#include "runtime/morphs/compounds.h"
#include "runtime/utf8.h"

namespace oksa::morphs {
namespace {

constexpr size_t least_marked_lemmas = 10;
constexpr size_t rarest_share =
    50;  // A mark on under a fiftieth as many lemmas as another is left to the lemma scripts.

// ASCII punctuation, but for the hyphen, which a mark may replace.
bool may_be_mark(char byte) { return std::string_view("!\"#$%&'()*+,./:;<=>?@[\\]^_`{|}~").contains(byte); }

// The lower case of the character that starts at `offset`, or 0 if none does.
int32_t lower_at(std::string_view text, size_t offset) {
  if (offset >= text.size() || utf8::is_continuation(text[offset])) return 0;
  return utf8proc_tolower(static_cast<int32_t>(utf8::decode(text, offset)));
}

// Whether the form has a hyphen where the lemma has a mark. The part before it may be inflected, and so a little
// longer.
bool has_hyphen_for(std::string_view form, std::string_view before, std::string_view after) {
  constexpr size_t longest_ending = 4;
  const auto hyphens = [](std::string_view text) { return std::ranges::count(text, '-'); };
  if (hyphens(form) <= hyphens(before) + hyphens(after)) return false;
  const size_t hyphen = form.find('-', before.size());
  if (hyphen == before.size()) return true;
  return hyphen <= before.size() + longest_ending && lower_at(form, hyphen + 1) == lower_at(after, 0) &&
         lower_at(form, before.size()) != lower_at(after, 0);
}

struct MarkEvidence {
  std::set<std::string_view> for_mark;
  std::set<std::string_view> against;
};

// After a mark, the lemma goes on as the form does. That is not so after the bar of `Stunde|Stunden`.
void weigh(const corpus::Word& word, std::map<char, MarkEvidence>& evidence) {
  const std::string_view lemma = word.lemma;
  size_t skipped = 0;
  for (size_t index = 1; index + 1 < lemma.size(); ++index) {
    if (!may_be_mark(lemma[index]) || word.form.contains(lemma[index])) continue;
    const size_t offset = index - skipped++;
    const bool agrees = lower_at(word.form, offset) == lower_at(lemma, index + 1) || lower_at(word.form, offset) == '-';
    (agrees ? evidence[lemma[index]].for_mark : evidence[lemma[index]].against).insert(lemma);
  }
}

}  // namespace

std::u32string find_marks(std::span<const corpus::Sentence> train) {
  std::map<char, MarkEvidence> evidence;
  for (const auto& sentence : train)
    for (const auto& word : sentence.words) weigh(word, evidence);
  size_t least = least_marked_lemmas;
  for (const auto& [mark, lemmas] : evidence) least = std::max(least, lemmas.for_mark.size() / rarest_share);
  std::u32string marks;
  for (const auto& [mark, lemmas] : evidence)
    if (lemmas.for_mark.size() >= std::max(least, lemmas.against.size())) marks += static_cast<char32_t>(mark);
  std::ranges::stable_sort(marks, std::greater{},
                           [&](char32_t mark) { return evidence[static_cast<char>(mark)].for_mark.size(); });
  return marks.substr(0, Compounds::most_kinds);
}

MarkedLemma take_marks(std::string_view lemma, std::string_view form, std::u32string_view marks) {
  MarkedLemma result;
  for (size_t index = 0; index < lemma.size(); ++index) {
    const char byte = lemma[index];
    const size_t offset = result.plain.size();
    const bool inside = index > 0 && index + 1 < lemma.size();
    if (!inside || !marks.contains(static_cast<uint8_t>(byte)) || (offset < form.size() && form[offset] == byte)) {
      result.plain += byte;
      continue;
    }
    result.marks.push_back({.offset = offset, .mark = byte});
    if (has_hyphen_for(form, result.plain, lemma.substr(index + 1))) result.plain += '-';
  }
  return result;
}

}  // namespace oksa::morphs
