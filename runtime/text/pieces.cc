#include "runtime/text/pieces.h"

#include <algorithm>
#include <array>

#include "runtime/text/lexicon.h"
#include "runtime/utf8.h"

namespace oksa::text {
namespace {

constexpr char32_t zero_width_joiner = 0x200D;
constexpr char32_t paragraph_separator = 0x2029;

// Tags and ideographic variation selectors, which lie beyond the alphabet's tables.
constexpr bool is_tag(char32_t code) { return code >> 12 == 0xE0; }

constexpr bool is_dots(char32_t sign) { return sign == '.' || sign == ellipsis || sign == full_stop; }

constexpr bool is_alphanumeric(char byte) {
  return (byte >= '0' && byte <= '9') || ((byte | 0x20) >= 'a' && (byte | 0x20) <= 'z');
}

constexpr bool is_in_mailbox(char byte) {
  return is_alphanumeric(byte) || byte == '.' || byte == '_' || byte == '-' || byte == '+' ||
         static_cast<uint8_t>(byte) >= 0x80;
}

Shape letters_shape(const fb::Trait& first) { return std::min(static_cast<Shape>(first.kind()), Shape::caseless); }

}  // namespace

inline PieceReader::Step PieceReader::step(size_t position) {
  if (position >= text_.size()) {
    met_end_ = true;
    return {0, Role::line_break, position};
  }
  const char32_t code = utf8::decode(text_, position);
  return {code, alphabet_.role(code), position};
}

char PieceReader::byte(size_t position) {
  met_end_ |= position >= text_.size();
  return position < text_.size() ? text_[position] : '\0';
}

char32_t PieceReader::plain_sign(char32_t code) const {
  if (alphabet_.trait(code).is_rewritten() == 0) return code;
  const std::string_view plain = alphabet_.replacement(code);
  if (plain.empty()) return code;
  size_t position = 0;
  const char32_t first = utf8::decode(plain, position);
  if (first != '.') return first;
  return plain.size() > 1 ? ellipsis : full_stop;
}

Gap PieceReader::skip_gap() {
  size_t spaces = 0;
  size_t breaks = 0;
  char32_t previous = 0;
  for (Step next = step(position_); next.role >= Role::joiner && next.end > position_; next = step(position_)) {
    if (next.role >= Role::space) spaces += next.role == Role::space ? 1 : 2;
    if (next.role == Role::line_break && (next.code != '\n' || previous != '\r'))
      breaks += next.code == paragraph_separator ? 2 : 1;
    previous = next.code;
    position_ = next.end;
  }
  return breaks > 1 ? Gap::blank_line : static_cast<Gap>(std::min<size_t>(spaces, 2));
}

// A run that is too long is cut before a base character, if one comes in time.
size_t PieceReader::run_end(size_t start, Role role) {
  const size_t limit = start + std::min(longest_run, byte_limit_);
  size_t end = start;
  size_t last_base = start;
  for (size_t position = start;;) {
    const Step next = step(position);
    const bool is_base = next.role == role;
    if (!is_base && next.role != Role::mark && next.role != Role::joiner && next.role != Role::invisible) return end;
    if (is_base) last_base = end;
    if (next.end > limit) return last_base > start && next.role != Role::invisible ? last_base : end;
    position = next.end;
    if (next.role != Role::invisible) end = position;
  }
}

// Takes in the marks, modifiers and joined pictographs that follow a character.
size_t PieceReader::cluster_end(size_t start, size_t end) {
  for (char32_t previous = 0;;) {
    const Step next = step(end);
    const bool belongs = next.role == Role::mark || next.role == Role::joiner || is_tag(next.code) ||
                         (previous == zero_width_joiner && next.role == Role::pictograph);
    if (!belongs || next.end - start > std::min(longest_run, byte_limit_)) return end;
    previous = next.code;
    end = next.end;
  }
}

// Digits go on over a point, a comma or a colon, and over the two like hyphens or slashes of a date.
size_t PieceReader::number_end(size_t start) {
  size_t end = run_end(start, Role::digit);
  char32_t date_separator = 0;
  for (size_t position = end;;) {
    const Step separator = step(position);
    const char32_t sign = plain_sign(separator.code);
    const bool is_decimal = sign == '.' || sign == ',' || sign == ':' || sign == 0x66B || sign == 0x66C;
    if ((!is_decimal && sign != '-' && sign != '/') || step(separator.end).role != Role::digit) return end;
    const bool is_pending = position != end;
    position = run_end(separator.end, Role::digit);
    if (position - start > std::min(longest_run, byte_limit_) || (is_pending && sign != date_separator)) return end;
    if (is_decimal || sign == date_separator) end = position;
    if (!is_decimal) date_separator = sign;
  }
}

// Signs that the alphabet joins into one are one piece, and so is a row of dots.
void PieceReader::read_sign(Piece& piece, Step first) {
  piece.sign = plain_sign(first.code);
  piece.end = first.end;
  for (Step next = step(piece.end); next.role == Role::sign || next.role == Role::stop; next = step(piece.end)) {
    const char32_t second = plain_sign(next.code);
    const char32_t both = is_dots(piece.sign) && is_dots(second) ? ellipsis : alphabet_.combine(piece.sign, second);
    if (both == 0 || next.end - piece.start > std::min(longest_run, byte_limit_)) break;
    piece.sign = both == '.' ? full_stop : both;
    piece.end = next.end;
  }
  piece.shape = first.role == Role::stop || piece.sign == full_stop ? Shape::stop : Shape::sign;
}

// The end of a host name of two labels or more, whose last starts with a letter, or 0.
size_t PieceReader::host_end(size_t start, size_t limit) {
  size_t end = 0;
  bool is_top_level = false;
  for (size_t position = start; position < limit;) {
    const Step next = step(position);
    if (next.code == '.') {
      if (position == start || !is_alphanumeric(byte(next.end))) break;
      // A capital after a whole host name starts a sentence, unless the name is in capitals too.
      if (end != 0 && byte(next.end) < 'a' && byte(next.end) > '9' && byte(position - 1) >= 'a') break;
      is_top_level = byte(next.end) > '9';
    } else if (next.role > Role::digit && next.code != '-') {
      break;
    } else if (is_top_level && next.code != '-' && next.end <= limit) {
      end = next.end;
    }
    position = next.end;
  }
  return end;
}

// An address runs to a space or a quote, less the punctuation of the sentence around it.
size_t PieceReader::path_end(size_t start, size_t limit) {
  size_t end = start;
  size_t open_brackets = 0;
  for (Step next = step(start); next.end <= limit; next = step(next.end)) {
    const char32_t sign = plain_sign(next.code);
    const bool is_foreign =
        next.code >= 0x80 && next.role > Role::digit && sign != '\'' && next.role != Role::invisible;
    if (next.role >= Role::space || is_foreign || sign == '"' || sign == '<' || sign == '>') break;
    const bool closes = sign == ')' || sign == ']';
    if (closes && open_brackets-- == 0) break;
    if (sign == '(' || sign == '[') ++open_brackets;
    if (next.role <= Role::digit || closes || sign == '/' || sign == '=') end = next.end;
  }
  return end;
}

// The end of the e-mail or web address that starts here, or 0.
size_t PieceReader::address_end(size_t start) {
  constexpr size_t longest_name = 64;
  const size_t limit = start + byte_limit_;
  const size_t name_limit = std::min(limit, start + (2 * longest_name));
  size_t position = start;
  for (Step next = step(position); next.end - start <= longest_name; next = step(position)) {
    if (next.role > Role::digit && (next.code >= 0x80 || !is_in_mailbox(static_cast<char>(next.code)))) break;
    position = next.end;
  }
  if (position + 3 >= limit) return 0;
  if (byte(position) == '@') return host_end(position + 1, name_limit);
  if (byte(position) == ':' && byte(position + 1) == '/' && byte(position + 2) == '/')
    return path_end(position + 3, limit);
  const size_t end = host_end(start, name_limit);
  if (end < start + 4) return 0;
  const bool is_web = (byte(start) | 0x20) == 'w' && byte(start + 1) == byte(start) && byte(start + 3) == '.';
  if (byte(end) == '/' || (is_web && byte(end) == ':' && is_alphanumeric(byte(end + 1)))) return path_end(end, limit);
  // A bare name such as example.org, or a file's, ends in two or three small letters.
  size_t dot = end - 1;
  while (dot > start && byte(dot) >= 'a' && byte(dot) <= 'z') --dot;
  const bool is_bare = byte(dot) == '.' && dot >= start + 3 && (end - dot == 3 || end - dot == 4);
  return is_web || is_bare ? end : 0;
}

void PieceReader::read_unlisted(Piece& piece) {
  const Step first = step(position_);
  piece.start = position_;
  if (first.role <= Role::digit) {
    piece.shape = first.role == Role::digit ? Shape::number : letters_shape(alphabet_.trait(first.code));
    piece.end = first.role == Role::digit ? number_end(position_) : run_end(position_, Role::letter);
    const bool may_be_address = byte(piece.end) > ' ' && byte(piece.end + 1) > ' ' &&
                                is_alphanumeric(byte(position_)) &&
                                (position_ == 0 || !is_alphanumeric(text_[position_ - 1]));
    if (const size_t end = may_be_address ? address_end(position_) : 0; end > piece.end) {
      piece.shape = Shape::address;
      piece.end = end;
    }
  } else if (first.role < Role::joiner) {
    piece.shape = first.role == Role::unspaced ? Shape::unspaced : Shape::pictograph;
    piece.end = first.end;
    if (first.role == Role::sign || first.role == Role::stop) read_sign(piece, first);
    if (first.role == Role::flag_half && step(first.end).role == Role::flag_half && byte_limit_ >= 8)
      piece.end = step(first.end).end;
    piece.end = cluster_end(position_, piece.end);
  } else {
    piece.end = position_;
  }
  position_ = piece.end;
}

// Grows a piece into the longest entry of the lexicon that starts with it.
void PieceReader::read_listed(Piece& piece) {
  describe(piece);
  uint64_t key = Lexicon::extend(0, piece);
  Piece last = piece;
  for (uint32_t left = lexicon_->most_pieces(key); left > 0 && last.end - piece.start <= byte_limit_; --left) {
    Piece next;
    next.gap = skip_gap();
    read_unlisted(next);
    const bool runs_on = next.gap == Gap::none && next.shape <= Shape::number && last.shape <= Shape::number;
    if (!runs_on && lexicon_->lists(key)) {
      piece.end = last.end;
      piece.is_listed = true;
      piece.last_character = last.sign;
    }
    if (next.shape == Shape::edge || next.gap > Gap::one_space) break;
    describe(next);
    key = Lexicon::extend(key, next);
    last = next;
  }
  position_ = piece.end;
  if (piece.is_listed && !piece.is_word() && piece.end - piece.start > 1) piece.shape = Shape::caseless;
}

// A short cut for most of any text: one space, letters, and then a space, perhaps after one other byte.
inline bool PieceReader::read_plain_word(Piece& piece) {
  constexpr size_t look_ahead = 2 * utf8::longest_character;
  const std::string_view text = text_;
  const size_t start = position_ + 1;
  if (start + look_ahead >= text.size() || text[position_] != ' ') return false;
  const size_t limit = std::min(text.size() - look_ahead, start + std::min(longest_run, byte_limit_));
  size_t position = start;
  const fb::Trait& first = alphabet_.trait(utf8::decode(text, position));
  size_t end = start;
  for (auto role = static_cast<Role>(first.role()); role == Role::letter;
       role = alphabet_.role(utf8::decode(text, position))) {
    if (position > limit) return false;
    end = position;
  }
  if (end == start || (text[end] != ' ' && text[end + 1] != ' ')) return false;
  piece = {.start = start, .end = end, .shape = letters_shape(first), .gap = Gap::one_space};
  position_ = end;
  return true;
}

void PieceReader::read(Piece& piece, bool stops_at_blank_line) {
  if (lexicon_ != nullptr || !read_plain_word(piece)) read_any(piece, stops_at_blank_line);
}

void PieceReader::read_any(Piece& piece, bool stops_at_blank_line) {
  const bool is_first = position_ == 0;
  piece = {};
  piece.gap = skip_gap();
  is_stopped_ |= stops_at_blank_line && piece.gap == Gap::blank_line && !is_first;
  if (is_stopped_) {
    piece.start = piece.end = position_;
    return;
  }
  read_unlisted(piece);
  if (lexicon_ != nullptr && piece.shape != Shape::edge) read_listed(piece);
}

void PieceReader::describe(Piece& piece) const {
  if (piece.length != 0 || piece.shape == Shape::edge) return;
  size_t size = std::min(piece.end - piece.start, longest_run);
  while (piece.start + size < piece.end && utf8::is_continuation(text_[piece.start + size])) --size;
  std::array<Character, longest_run> characters;  // NOLINT(*-member-init): filled by the next line.
  const Spelling word(characters.data(), alphabet_.normalise({text_.data() + piece.start, size}, characters.data()));
  piece.length = static_cast<uint8_t>(word.size());
  piece.hash = finish(folded_hash(word));
  piece.ending = finish(folded_hash(word.last(std::min<size_t>(word.size(), 3))));
  piece.last_character = word.back().folded;
  piece.is_capitals = word.back().kind == Kind::upper;
}

}  // namespace oksa::text
