#include "runtime/text/gaps.h"

#include <algorithm>

namespace oksa::text {
namespace {

uint32_t with_gap(uint32_t value, Gap gap) { return (value * 2) + (gap == Gap::none ? 0 : 1); }

uint32_t form_of(const Piece& piece, uint32_t longest) {
  return static_cast<uint32_t>(piece.shape) + (piece.is_capitals ? 16 : 0) +
         (32 * std::min<uint32_t>(piece.length, longest));
}

}  // namespace

Gaps::Gaps(const Rules& rules, std::string_view text, bool stops_at_blank_line)
    : rules_(rules),
      reader_(rules.alphabet, text, rules.token_limit, rules.lexicon),
      spaced_shapes_(rules.tables->tokens() == nullptr ? 0 : rules.tables->tokens()->spaced_shapes()),
      stops_at_blank_line_(stops_at_blank_line) {
  for (size_t distance = 1; distance <= reach; ++distance) reader_.read(right(distance), stops_at_blank_line);
  // A sentence's tokens must not depend on the spaces around it.
  right().gap = Gap::spaces;
}

uint32_t Gaps::word_key(Piece& piece) const {
  if (!piece.is_word()) return coarse(piece);
  reader_.describe(piece);
  return piece.shape == Shape::number ? finish(piece.length) : piece.hash;
}

void Gaps::fill(Features& features) {
  using namespace attribute;
  auto& values = features.attributes;
  size_t before = reach + 1;
  size_t after = reach;
  for (size_t distance = reach; distance > 0; --distance) {
    const Piece& behind = left(distance);
    const Piece& ahead = right(distance);
    const Gap gap_ahead = ahead.shape == Shape::edge ? Gap::spaces : ahead.gap;
    values[left_1 + 1 - distance] = with_gap(coarse(behind), distance == 1 ? Gap::none : left(distance - 1).gap);
    values[right_1 - 1 + distance] = with_gap(coarse(ahead), gap_ahead);
    if (behind.is_word()) before = distance;
    if (ahead.is_word()) after = distance;
    if (distance == reach) continue;
    const auto broad = [](const Piece& piece) { return piece.is_word() ? 0 : static_cast<uint32_t>(piece.shape); };
    values[shapes] = (values[shapes] << 12) + with_gap((broad(behind) * 16) + broad(ahead), gap_ahead);
  }
  const auto& table = *rules_.tables->sentences()->habits();
  const std::span<const uint16_t> habits(table.data(), table.size());
  Piece& last = left(before);
  values[word] = word_key(last);
  values[word_ending] = last.ending;
  values[word_last] = last.last_character;
  values[word_form] = with_gap(form_of(last, 5), last.gap);
  values[word_habit] = WordClasses::find(habits, values[word]) % capital_habit_unit;
  values[earlier_word] = word_key(left(before + 1));
  values[next] = word_key(right(after));
  values[next_form] = form_of(right(after), 3);
  const uint32_t habit = WordClasses::find(habits, values[next]);
  values[next_habit] = habit / capital_habit_unit;
  values[next_dot_habit] = habit % capital_habit_unit;
}

}  // namespace oksa::text
