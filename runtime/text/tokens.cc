#include "runtime/text/tokens.h"

#include <array>

namespace oksa::text {
namespace {

using namespace attribute;

constexpr uint8_t starts_token = first_free;

constexpr auto token_templates = std::to_array<Features::Template>({
    {shapes},
    {left_1, starts_token},
    {right_1},
    {left_1, shapes},
    {right_1, shapes},
    {left_1, right_1, starts_token},
    {left_1, right_1, right_2},
    {left_2, left_1, right_1, starts_token},
    {left_2, left_1, right_1, right_2},
    {left_3, left_2, left_1, right_1},
    {left_1, right_1, right_2, right_3},
    {right_1, right_2},
    {right_1, right_2, right_3},
    {left_2, left_1, starts_token},
    {word, left_1, right_1},
    {word, right_1, right_2},
    {word_ending, left_1, right_1},
    {word_last, left_1, right_1},
    {word_form, left_1, right_1, shapes},
    {word_habit, right_1, shapes},
    {next, left_1, right_1},
    {next_form, left_1, right_1, shapes},
    {word_form, next_form, left_1, right_1},
    {word, next},
    {word, next, right_1},
    {word_form, next_form, right_1, right_2},
});

}  // namespace

std::optional<bool> settle_token_gap(Gaps& gaps) {
  const Piece& left = gaps.left();
  const Piece& right = gaps.right();
  if (right.gap != Gap::none) return gaps.may_hold_space() ? std::nullopt : std::optional(true);
  if (left.shape == Shape::pictograph || right.shape == Shape::pictograph) return true;
  // An entry of the lexicon is a token, but it may take a suffix or be part of a compound.
  if (left.is_listed && (right.is_word() || gaps.right(2).gap != Gap::none || !gaps.right(2).is_word())) return true;
  if (right.is_listed && (left.is_word() || left.gap != Gap::none || !gaps.left(2).is_word())) return true;
  if ((left.is_letters() && right.is_letters()) || (left.shape == Shape::number && right.shape == Shape::number))
    return false;
  return std::nullopt;
}

Features token_features(Gaps& gaps, size_t token_start) {
  Features features{.templates = token_templates};
  gaps.fill(features);
  features.attributes[starts_token] = gaps.left().start == token_start ? 1 : 0;
  return features;
}

Tokenizer::Tokenizer(const Rules& rules, std::string_view sentence, Input input)
    : gaps_(Rules(*rules.tables, rules.word_limit, rules.token_limit, input <= Input::lines ? rules.lexicon : nullptr),
            sentence, false),
      input_(input) {}

bool Tokenizer::ends_token(size_t start) {
  const Piece& right = gaps_.right();
  if (right.shape == Shape::edge || right.end - start > gaps_.rules().token_limit) return true;
  if (input_ > Input::lines) return right.gap > (input_ == Input::vertical ? Gap::one_space : Gap::none);
  if (const std::optional<bool> settled = settle_token_gap(gaps_)) return *settled;
  return token_features(gaps_, start).score(*gaps_.rules().tables->tokens()->weights()) > 0;
}

std::optional<TokenSpan> Tokenizer::next() {
  if (gaps_.right().shape == Shape::edge) return std::nullopt;
  const size_t start = gaps_.right().start;
  gaps_.advance();
  while (!ends_token(start)) gaps_.advance();
  return TokenSpan{start, gaps_.left().end};
}

}  // namespace oksa::text
