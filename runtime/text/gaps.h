// A window of pieces around one gap, and the attributes of it that both the tokenizer and the splitter classify.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "runtime/key_table.h"
#include "runtime/text/linear.h"
#include "runtime/text/pieces.h"
#include "runtime/text/text.h"

namespace oksa::text {

// Indices into Features::attributes.
namespace attribute {
enum : uint8_t {
  // A piece's sign or else its shape, and whether a space parts it from its neighbour on the gap's side.
  left_3 = 1,
  left_2,
  left_1,
  right_1,
  right_2,
  right_3,
  // The shapes alone of the two pieces on each side, for signs that training never saw.
  shapes,
  // The nearest word before the gap, and the piece before that.
  word,
  word_ending,
  word_last,
  word_form,
  word_habit,
  earlier_word,
  // The nearest word after the gap.
  next,
  next_form,
  next_habit,
  next_dot_habit,
  first_free
};
}  // namespace attribute

// A word's class in `habits` is the sum of these, each times a number from 0 to 7.
constexpr uint32_t dot_habit_unit = 1;
constexpr uint32_t capital_habit_unit = 8;

class Gaps {
 public:
  // Starts before the first piece.
  Gaps(const Rules& rules, std::string_view text, bool stops_at_blank_line);

  void advance() {
    ++count_;
    reader_.read(right(reach), stops_at_blank_line_);
  }

  // Counted from 1, outwards from the gap.
  Piece& left(size_t distance = 1) { return pieces_[(count_ - distance) % pieces_.size()]; }
  Piece& right(size_t distance = 1) { return pieces_[(count_ + distance - 1) % pieces_.size()]; }

  [[nodiscard]] const Rules& rules() const { return rules_; }
  [[nodiscard]] bool met_end() const { return reader_.met_end(); }

  static uint32_t coarse(const Piece& piece) {
    return piece.sign != 0 ? piece.sign : static_cast<uint32_t>(piece.shape);
  }

  // Identifies a word. Numbers of one length are alike.
  uint32_t word_key(Piece& piece) const;

  void fill(Features& features);

  // Whether a token may hold the space at the gap.
  bool may_hold_space() {
    return ((spaced_shapes_ >> static_cast<uint32_t>(right().shape)) & 1U) != 0 && right().gap == Gap::one_space &&
           KeyTable(*rules_.tables->tokens()->spaced()).find(word_key(right())) != KeyTable::missing;
  }

 private:
  static constexpr size_t reach = 3;

  Rules rules_;
  PieceReader reader_;
  std::array<Piece, 8> pieces_;
  size_t count_ = 0;
  uint32_t spaced_shapes_;
  bool stops_at_blank_line_;
};

}  // namespace oksa::text
