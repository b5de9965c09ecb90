// Reads text as pieces, the units that no token or sentence ends inside: a run of letters, a number, an address, an
// emoji, a sign, or an entry of the user's lexicon.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "runtime/text/alphabet.h"

namespace oksa::text {

class Lexicon;

// What lies before a piece. Invisible characters count for nothing.
enum class Gap : uint8_t { none, one_space, spaces, blank_line };

// The first three are runs of letters, by the Kind of the first.
enum class Shape : uint8_t { lower, upper, caseless, number, unspaced, address, pictograph, sign, stop, edge };

constexpr char32_t ellipsis = 0x2026;
// Stands for any script's own full stop, which unlike a dot does not mark abbreviations.
constexpr char32_t full_stop = 0x3002;

struct Piece {
  size_t start = 0;
  size_t end = 0;
  char32_t sign = 0;  // The canonical character of a sign or a stop.
  Shape shape = Shape::edge;
  Gap gap = Gap::none;
  bool is_listed = false;  // In the user's lexicon.

  // The rest is set by PieceReader::describe, from the folded canonical characters.
  uint8_t length = 0;
  uint32_t hash = 0;
  uint32_t ending = 0;
  uint32_t last_character = 0;
  bool is_capitals = false;

  [[nodiscard]] bool is_letters() const { return shape <= Shape::caseless; }
  [[nodiscard]] bool is_word() const { return shape <= Shape::address; }
};

class PieceReader {
 public:
  // A longer run of letters or digits comes as several pieces.
  static constexpr size_t longest_run = 64;

  // No piece is longer than `byte_limit`, which is at least 4. `lexicon` may be null.
  PieceReader(const Alphabet& alphabet, std::string_view text, size_t byte_limit, const Lexicon* lexicon)
      : alphabet_(alphabet), text_(text), byte_limit_(byte_limit), lexicon_(lexicon) {}

  // Gives an edge at the end of the text and, if asked to, at the first blank line after a piece.
  void read(Piece& piece, bool stops_at_blank_line = false);

  void describe(Piece& piece) const;

  // Whether more text could have changed any piece so far.
  [[nodiscard]] bool met_end() const { return met_end_; }

 private:
  // A character, and the position after it. Past the text it is a line break.
  struct Step {
    char32_t code;
    Role role;
    size_t end;
  };

  Step step(size_t position);
  char byte(size_t position);
  [[nodiscard]] char32_t plain_sign(char32_t code) const;

  bool read_plain_word(Piece& piece);
  void read_any(Piece& piece, bool stops_at_blank_line);
  Gap skip_gap();
  void read_unlisted(Piece& piece);
  void read_listed(Piece& piece);
  size_t run_end(size_t start, Role role);
  size_t cluster_end(size_t start, size_t end);
  size_t number_end(size_t start);
  void read_sign(Piece& piece, Step first);

  size_t address_end(size_t start);
  size_t host_end(size_t start, size_t limit);
  size_t path_end(size_t start, size_t limit);

  Alphabet alphabet_;
  std::string_view text_;
  size_t byte_limit_;
  const Lexicon* lexicon_;
  size_t position_ = 0;
  bool met_end_ = false;
  bool is_stopped_ = false;
};

}  // namespace oksa::text
