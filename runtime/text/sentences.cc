#include "runtime/text/sentences.h"

#include <algorithm>
#include <array>
#include <bit>
#include <climits>

#include "runtime/utf8.h"

namespace oksa::text {
namespace {

using namespace attribute;

enum : uint8_t { last_stop = first_free, length, opening, nesting, capitals, lone_quote };

constexpr auto sentence_templates = std::to_array<Features::Template>({
    {},
    {shapes},
    {left_1, last_stop},
    {right_1},
    {left_1, right_1},
    {left_1, right_1, right_2},
    {left_2, left_1, right_1},
    {left_2, left_1, right_1, right_2},
    {left_3, left_2, left_1, right_1},
    {left_1, right_1, right_2, right_3},
    {right_1, right_2, right_3},
    {right_1, capitals},
    {left_1, right_1, capitals},
    {nesting, left_1},
    {nesting, left_1, right_1},
    {nesting, left_1, right_1, right_2},
    {opening, left_1, right_1},
    {length, left_1},
    {length, left_1, word_form},
    {word, left_1},
    {word_ending, left_1},
    {word_last, left_1},
    {word_form, left_1},
    {word_form, left_1, right_1},
    {word_habit, left_1},
    {word_habit, left_1, right_1},
    {word_habit, left_1, right_1, next_habit},
    {word_form, left_1, right_1, next_habit},
    {earlier_word, word_form, left_1},
    {next, right_1},
    {next, left_1},
    {next_form, left_1, right_2},
    {next_habit, left_1, right_1},
    {next_habit, left_1, right_1, capitals},
    {lone_quote, left_1, right_1},
    {word_habit, word_form, left_1, right_1},
    {word_habit, word_form, left_1, next_habit},
    {word_habit, next_dot_habit, left_1, right_2},
    {word_habit, left_1, right_1, capitals},
});

constexpr size_t bytes_a_word = 32;

// The log-odds that a sentence ends at the gap. Gaps where none can are ranked too, for sentences that must be cut.
int rate_gap(SentenceWalk& walk) {
  constexpr int never = -(1 << 16);
  const Piece& left = walk.gaps().left();
  const Piece& right = walk.gaps().right();

  if (left.is_listed && left.last_character == '.') return 3 * never;
  if (walk.is_candidate()) {
    const fb::Sentences& sentences = *walk.gaps().rules().tables->sentences();
    const int score =
        walk.features().score(*sentences.weights()) - (walk.follows_stop() ? 0 : sentences.unmarked_threshold());
    return score > 0 || right.gap != Gap::none ? score : (4 * never) + score;
  }
  if (right.gap == Gap::none) return left.is_word() ? 6 * never : 5 * never;
  return left.is_word() ? (2 * never) + (right.shape == Shape::upper ? 1 : 0) : never;
}

std::optional<SentenceEnd> find_in_running_text(const Rules& rules, std::string_view text, Feed feed) {
  SentenceWalk walk(rules, text);
  Gaps& gaps = walk.gaps();
  if (gaps.right().shape == Shape::edge) return std::nullopt;
  const size_t byte_limit = bytes_a_word * rules.word_limit;
  size_t bytes = gaps.right().end - gaps.right().start;
  size_t best_end = 0;
  int best_score = INT_MIN;
  while (true) {
    walk.advance();
    if (gaps.met_end() && feed != Feed::end) return std::nullopt;
    const Piece& right = gaps.right();
    if (right.shape == Shape::edge) return SentenceEnd{right.start, true};
    const int score = rate_gap(walk);
    if (score > 0) return SentenceEnd{right.start, false};
    // A cut near the start would have the rest read again and again.
    const bool is_early = walk.piece_count() * 4 <= rules.word_limit && bytes * 4 <= byte_limit;
    if (score >= best_score) {
      best_end = right.start;
      best_score = is_early ? INT_MIN : score;
    }
    bytes += right.end - (right.gap == Gap::none ? gaps.left().end : right.start);
    if (walk.piece_count() >= rules.word_limit || bytes > byte_limit) return SentenceEnd{best_end, false};
  }
}

// A sentence ends with the line break that follows its text, or in vertical input with the second.
std::optional<SentenceEnd> find_in_lines(const Alphabet& alphabet, std::string_view text, size_t breaks, Feed feed) {
  bool has_text = false;
  size_t breaks_seen = 0;
  size_t end = 0;
  for (size_t position = 0; position < text.size();) {
    const char32_t code = utf8::decode(text, position);
    const Role role = alphabet.role(code);
    if (role < Role::joiner) {
      if (end != 0) return SentenceEnd{end, false};
      has_text = true;
      breaks_seen = 0;
    }
    const bool awaits_line_feed = code == '\r' && (position == text.size() || text[position] == '\n');
    if (role == Role::line_break && !awaits_line_feed && has_text && ++breaks_seen == breaks) end = position;
  }
  if (feed == Feed::end && has_text) return SentenceEnd{text.size(), false};
  if (feed == Feed::pause && end != 0) return SentenceEnd{end, false};
  return std::nullopt;
}

}  // namespace

SentenceWalk::SentenceWalk(const Rules& rules, std::string_view text)
    : gaps_(rules, text, true),
      text_(text),
      unmarked_ends_(*rules.tables->sentences()->unmarked_ends()),
      opening_(Gaps::coarse(gaps_.right())) {}

void SentenceWalk::advance() {
  gaps_.advance();
  ++piece_count_;
  const Piece& piece = gaps_.left();
  if (piece.is_word()) {
    stop_ = 0;
    has_capital_ |= piece.shape == Shape::upper;
    return;
  }
  if (piece.shape == Shape::stop) stop_ = piece.sign;
  if (piece.sign == '"') in_quotes_ = !in_quotes_;
  if (piece.sign == '(' || piece.sign == '[') ++open_brackets_;
  if ((piece.sign == ')' || piece.sign == ']') && open_brackets_ > 0) --open_brackets_;
}

bool SentenceWalk::is_candidate() {
  const Piece& right = gaps_.right();
  if (right.shape == Shape::lower && gaps_.left().is_letters()) return false;
  if (!follows_stop()) return unmarked_ends_.find(gap_key()) != KeyTable::missing;
  if (right.gap == Gap::none) return right.is_word() || gaps_.right(2).shape == Shape::unspaced;
  return right.sign != ',' && right.sign != ';' && right.sign != ':' && right.sign != ')' && right.sign != ']';
}

uint32_t SentenceWalk::gap_key() {
  const Piece& right = gaps_.right();
  return finish(
      mix(Gaps::coarse(gaps_.left()), (uint64_t{Gaps::coarse(right)} << 32) + (right.gap == Gap::none ? 1 << 30 : 0)));
}

Features SentenceWalk::features() {
  Features features{.templates = sentence_templates};
  gaps_.fill(features);
  features.attributes[last_stop] = stop_;
  features.attributes[length] = static_cast<uint32_t>(std::bit_width(piece_count_ - 1));
  features.attributes[opening] = opening_;
  features.attributes[nesting] = (in_quotes_ ? 1 : 0) + (open_brackets_ > 0 ? 2 : 0);
  // Only a quote's own shape can tell which way it faces, if it has a space on both sides.
  for (const size_t side : {0, 1}) {
    const Piece& piece = side == 0 ? gaps_.left() : gaps_.right();
    if (piece.sign == '"' && piece.gap != Gap::none && gaps_.right(side + 1).gap != Gap::none)
      features.attributes[lone_quote] = static_cast<uint8_t>(text_[piece.end - 1]);
  }
  features.attributes[capitals] = has_capital_ ? 1 : 0;
  return features;
}

std::optional<SentenceEnd> find_sentence(const Rules& rules, std::string_view text, Input input, Feed feed) {
  if (input == Input::text) return find_in_running_text(rules, text, feed);
  return find_in_lines(rules.alphabet, text, input == Input::vertical ? 2 : 1, feed);
}

}  // namespace oksa::text
