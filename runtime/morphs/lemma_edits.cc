#include "runtime/morphs/lemma_edits.h"

#include <algorithm>

#include "runtime/utf8.h"

namespace oksa::morphs {
namespace {

// Additions are scored this many at a time.
constexpr uint32_t lanes = 16;
using Scores = std::array<int16_t, lanes>;

Scores add_rows(const int8_t* weights, std::span<const uint32_t> rows) {
  Scores scores{};
  for (const uint32_t row : rows) {
    const int8_t* const added = weights + row;
#pragma GCC unroll 1  // Or GCC unrolls it before it can vectorise it.
    for (size_t lane = 0; lane < lanes; ++lane) scores[lane] = static_cast<int16_t>(scores[lane] + added[lane]);
  }
  return scores;
}

void insert(LemmaEdits::Best& best, Edit edit) {
  uint32_t place = best.count;
  for (; place > 0 && best.edits[place - 1].score < edit.score; --place) best.edits[place] = best.edits[place - 1];
  best.edits[place] = edit;
  best.count = std::min(best.count + 1, LemmaEdits::most_edits);
}

}  // namespace

LemmaEdits::LemmaEdits(const fb::LemmaRanker& table)
    : prefixes_(*table.prefixes()),
      additions_(*table.additions()),
      groups_(*table.groups()),
      group_starts_(table.group_starts()->data()),
      members_(table.members()->data()),
      weights_(table.edit_weights()->data()),
      rows_(table.edit_weights()->size() - widest_group) {}

uint32_t LemmaEdits::match(text::Spelling word, std::string_view prefix) {
  uint32_t length = 0;
  for (size_t position = 0; position < prefix.size(); ++length)
    if (length == word.size() || word[length].folded != utf8::decode(prefix, position))
      return static_cast<uint32_t>(word.size());
  return length;
}

LemmaEdits::Stem LemmaEdits::describe(text::Spelling word, uint32_t start, uint32_t end, uint32_t ending) const {
  // An index below 0 wraps around, and so is outside too.
  const auto at = [&](uint32_t index) { return index < word.size() ? word[index].folded : 0; };
  const uint32_t key = group_key(word, end);
  Stem stem{.start = static_cast<uint8_t>(start), .end = static_cast<uint8_t>(end)};
  if (const uint16_t group = groups_.find(key); group != KeyTable::missing)
    stem.members = {members_ + group_starts_[group], members_ + group_starts_[group + 1]};
  const uint32_t cut = extend(key, start);
  const uint32_t after2 = extend(cut + 1, at(end + 1));
  const uint32_t after3 = extend(after2, at(end + 2));
  const uint32_t before1 = extend(cut + 2, at(end - 1));
  const uint32_t before2 = extend(before1, at(end - 2));
  const uint32_t before3 = extend(before2, at(end - 3));
  const uint32_t whole = extend(key, ending);
  const auto ending_size = static_cast<uint32_t>(word.size() - end);
  const uint32_t is_upper = word[0].kind == text::Kind::upper ? 1 : 0;
  stem.rows = {extend(cut + 3, (std::min<uint32_t>(end, 4) * 2) + is_upper),
               extend(cut + 4, ending_size),
               after2,
               after3,
               extend(after3, at(end + 3)),
               whole,
               before1,
               before2,
               before3,
               extend(extend(before3, at(end - 4)), at(end - 5)),
               extend(before1, after2),
               extend(before2, after3),
               extend(before1, whole)};
  for (uint32_t& row : stem.rows) row = scale_down(row, rows_);
  return stem;
}

LemmaEdits::Best LemmaEdits::best(text::Spelling word) const {
  constexpr int32_t beam = 6 * units_per_nat;
  Best best;
  int32_t least = INT16_MIN;
  for_each_stem(word, [&](const Stem& stem) {
    const auto count = static_cast<uint32_t>(stem.members.size() + 1);
    for (uint32_t first = 0; first < count; first += lanes) {
      const Scores scores = add_rows(weights_ + first, stem.rows);
      for (uint32_t index = first; index < std::min(count, first + lanes); ++index) {
        if (scores[index - first] <= least) continue;
        insert(best, {stem.start, stem.end, index == 0 ? uint16_t{0} : stem.members[index - 1], scores[index - first]});
        least =
            std::max(best.edits[0].score - beam, best.count == most_edits ? best.edits[most_edits - 1].score : least);
      }
    }
  });
  while (best.count > 1 && best.edits[best.count - 1].score < least) --best.count;
  return best;
}

bool LemmaEdits::valid(const fb::LemmaRanker& table) {
  const auto& starts = *table.group_starts();
  if (!Strings::valid(*table.prefixes(), longest_addition) || !Strings::valid(*table.additions(), longest_addition) ||
      starts.empty())
    return false;
  const uint32_t additions = Strings(*table.additions()).size();
  bool in_range = additions > 0 && Strings(*table.prefixes()).size() <= most_prefixes &&
                  table.edit_weights()->size() > widest_group;
  for (uint32_t group = 1; group < starts.size(); ++group)
    in_range &= starts[group] <= table.members()->size() &&
                static_cast<uint32_t>(starts[group] - starts[group - 1]) < widest_group;
  for (const uint16_t member : *table.members()) in_range &= member < additions;
  return in_range && KeyTable::valid(*table.groups(), starts.size() - 1);
}

}  // namespace oksa::morphs
