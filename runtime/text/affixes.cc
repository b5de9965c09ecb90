#include "runtime/text/affixes.h"

#include <algorithm>
#include <climits>
#include <utility>

#include "runtime/string_list.h"
#include "runtime/text/alphabet.h"
#include "runtime/utf8.h"

namespace oksa::text {
namespace {

// `near_N` is the N parts next to the affix, and `far_N` the N at the token's other edge.
namespace one {
enum : uint8_t {
  rule = 1,
  inner,
  outer,
  near_1,
  near_2,
  near_3,
  near_4,
  near_6,
  far_1,
  far_2,
  far_3,
  rest,
  casing,
  tags,
  matched
};

constexpr auto templates = std::to_array<Features::Template>({
    {rule},          {inner},         {outer},         {rule, near_1},  {rule, near_2},  {rule, near_3},
    {inner, near_1}, {inner, near_2}, {inner, near_3}, {inner, near_4}, {inner, near_6}, {inner, far_2},
    {inner, far_3},  {outer, far_1},  {inner, rest},   {inner, casing}, {tags},          {tags, matched},
    {tags, near_2},  {tags, near_4},  {tags, rest},    {tags, casing},
});
}  // namespace one

// `ending_N` is the stem's last N parts, and `pattern` is where it has vowel parts.
namespace both {
enum : uint8_t {
  start_rule = 1,
  end_rule,
  start_inner,
  end_inner,
  start_outer,
  end_outer,
  is_split,
  stem,
  stem_class,
  skeleton,
  skeleton_class,
  pattern,
  beginning,
  ending,
  casing,
  start_tags,
  end_tags
};

constexpr auto templates = std::to_array<Features::Template>({
    {start_rule, end_rule},
    {start_inner, end_inner},
    {start_outer, end_outer},
    {start_inner, end_outer},
    {stem},
    {stem, is_split},
    {stem, end_inner},
    {stem_class, is_split},
    {stem_class, is_split, casing},
    {stem_class, start_inner},
    {stem_class, end_inner},
    {stem_class, end_rule},
    {skeleton},
    {skeleton_class, stem_class, is_split},
    {skeleton_class, start_inner},
    {skeleton_class, end_inner},
    {pattern, is_split},
    {pattern, start_inner},
    {pattern, end_inner},
    {beginning, start_inner},
    {ending, is_split},
    {start_tags, end_tags},
    {stem_class, end_tags},
    {stem_class, start_tags},
    {stem, end_tags},
    {pattern, start_tags, end_tags},
    {skeleton, end_tags},
    {is_split},
});
}  // namespace both

}  // namespace

void Parts::add(std::string_view text) {
  for (size_t position = 0; position < text.size();) add(utf8::decode(text, position));
}

void Shortlist::offer(Affix affix) {
  size_t index = size;
  size = std::min(size + 1, capacity);
  for (; index > 0 && affixes[index - 1].score < affix.score; --index)
    if (index < capacity) affixes[index] = affixes[index - 1];
  if (index < capacity) affixes[index] = affix;
  while (affixes[size - 1].score < affixes[0].score - margin) --size;
}

void add_parts(const fb::Affixes& table, char32_t code, Parts& parts) {
  const uint32_t syllable = code - table.first_syllable();
  if (syllable >= table.syllable_parts()->size() / 2) return parts.add(code);
  const uint16_t* pair = table.syllable_parts()->data() + (size_t{2} * syllable);
  parts.add(pair[0]);
  if (pair[1] != 0) parts.add(pair[1]);
}

uint32_t stem_key(std::span<const char32_t> parts) {
  uint64_t hash = 0;
  for (const char32_t part : parts) hash = mix(hash, part);
  return finish(hash);
}

uint32_t skeleton_key(std::span<const char32_t> parts) {
  uint64_t hash = 1;
  for (const char32_t part : parts) hash = is_vowel(part) ? hash : mix(hash, part);
  return finish(hash);
}

AffixSearch::AffixSearch(const fb::Affixes& table, std::span<const uint16_t> stems, Spelling token)
    : table_(&table),
      stems_(stems),
      casing_(token.front().kind == Kind::upper && token.back().kind != Kind::upper ? 1 : 0) {
  for (const Character& character : token) add_parts(table, character.folded, parts_);
}

Features AffixSearch::features(Side side, Affix affix) const {
  using namespace one;
  Features features{.templates = templates};
  auto& values = features.attributes;
  const fb::AffixWords& words = *table_->words()->Get(affix.rule);
  values[rule] = affix.rule;
  values[inner] = words.inner();
  values[outer] = words.outer();
  uint32_t near = 0;
  uint32_t far = 0;
  for (size_t distance = 0; distance < 6; ++distance) {
    near = (near * 0x01000193U) + from_edge(side, affix.length + distance);
    values[near_1 + std::min<size_t>(distance, near_6 - near_1)] = near;
    if (distance > far_3 - far_1) continue;
    far = (far * 0x01000193U) + from_edge(side == Side::start ? Side::end : Side::start, distance);
    values[far_1 + distance] = far;
  }
  values[tags] = words.tags();
  values[matched] = affix.length;
  values[rest] = std::min<uint32_t>(parts_.size - affix.length, 8);
  values[casing] = casing_;
  return features;
}

void AffixSearch::rewrite(Affix start, Affix end, bool stem_only, Parts& out) const {
  const Strings replacements(*table_->replacements());
  std::string_view before = replacements[start.rule];
  std::string_view after = replacements[end.rule];
  if (stem_only) {
    before.remove_prefix(before.rfind(' ') + 1);
    after.remove_suffix(after.size() - std::min(after.find(' '), after.size()));
  }
  out.add(before);
  for (size_t index = start.length; index + end.length < parts_.size; ++index) out.add(parts_.codes[index]);
  out.add(after);
}

Features AffixSearch::features(Affix start, Affix end) const {
  using namespace both;
  Features features{.templates = templates};
  auto& values = features.attributes;
  Parts stem_parts;
  rewrite(start, end, true, stem_parts);
  const std::span codes(stem_parts.codes.data(), stem_parts.size);
  const fb::AffixWords& before = *table_->words()->Get(start.rule);
  const fb::AffixWords& after = *table_->words()->Get(end.rule);
  values[start_rule] = start.rule;
  values[end_rule] = end.rule;
  values[start_inner] = before.inner();
  values[end_inner] = after.inner();
  values[start_outer] = before.outer();
  values[end_outer] = after.outer();
  values[start_tags] = before.tags();
  values[end_tags] = after.tags();
  values[is_split] = give_words(start, end) ? 1 : 0;
  values[stem] = stem_key(codes);
  values[stem_class] = WordClasses::find(stems_, values[stem]);
  values[skeleton] = skeleton_key(codes);
  values[skeleton_class] = WordClasses::find(stems_, values[skeleton]);
  for (const char32_t part : codes) values[pattern] = (values[pattern] * 19) + (is_vowel(part) ? (part % 16) + 2 : 1);
  values[beginning] = stem_key(codes.first(std::min<size_t>(codes.size(), 2)));
  values[ending] = stem_key(codes.last(std::min<size_t>(codes.size(), 3)));
  values[casing] = casing_;
  return features;
}

bool AffixSearch::give_words(Affix start, Affix end) const {
  return (table_->words()->Get(start.rule)->outer() | table_->words()->Get(end.rule)->outer()) > 1;
}

Shortlist AffixSearch::shortlist(Side side) const {
  Shortlist list;
  // The first is scored only if it has a rival.
  bool is_scored = false;
  for_each_affix(side, [&](Affix affix) {
    if (list.size == 0) return list.offer(affix);
    const auto& weights = *table_->weights();
    if (!std::exchange(is_scored, true)) list.affixes[0].score = features(side, list.affixes[0]).score(weights);
    affix.score = features(side, affix).score(weights);
    list.offer(affix);
  });
  return list;
}

void AffixSearch::join_syllables(Parts& words) const {
  const KeyTable syllables(*table_->syllables());
  uint32_t size = 0;
  for (uint32_t index = 0; index < words.size; ++index) {
    char32_t code = words.codes[index];
    if (is_vowel(code)) {
      const uint16_t joined = syllables.find(Alphabet::pair_key(size > 0 ? words.codes[size - 1] : 0, code));
      if (size > 0 && joined != KeyTable::missing) --size;
      code = joined != KeyTable::missing ? joined : syllables.find(Alphabet::pair_key(0, code));
    }
    words.codes[size++] = code;
  }
  words.size = size;
}

bool AffixSearch::find_words(Parts& words) const {
  if (parts_.is_full()) return false;
  const Shortlist starts = shortlist(Side::start);
  const Shortlist ends = shortlist(Side::end);
  const Affix* best_start = nullptr;
  const Affix* best_end = nullptr;
  int best_score = INT_MIN;
  for (const Affix& start : std::span(starts.affixes.data(), starts.size)) {
    for (const Affix& end : std::span(ends.affixes.data(), ends.size)) {
      if (!leave_a_stem(start, end)) continue;
      const bool has_rival = starts.size + ends.size > 2;
      const int score = start.score + end.score + (has_rival ? features(start, end).score(*table_->weights()) : 0);
      if (score <= best_score) continue;
      best_score = score;
      best_start = &start;
      best_end = &end;
    }
  }
  if (best_start == nullptr || !give_words(*best_start, *best_end)) return false;
  rewrite(*best_start, *best_end, false, words);
  if (words.is_full()) return false;
  join_syllables(words);
  return true;
}

}  // namespace oksa::text
