#include "runtime/text/lexicon.h"

#include <algorithm>
#include <array>
#include <memory>
#include <new>

#include "runtime/utf8.h"

namespace oksa::text {
namespace {

// A line has up to four keys, and a free slot ends every search.
constexpr size_t slots_a_line = 6;
constexpr size_t not_found = std::string_view::npos;
constexpr size_t bytes_at_once = PieceReader::longest_run;

constexpr bool ends_line(char byte) { return byte == '\n' || byte == '\r'; }

constexpr std::string_view prefix(std::string_view text, size_t size) {
  text.remove_suffix(text.size() - size);
  return text;
}

size_t count_lines(std::string_view text) {
  size_t count = 0;
  char previous = '\n';
  for (const char byte : text) {
    if (ends_line(previous) && !ends_line(byte)) ++count;
    previous = byte;
  }
  return count;
}

// The text without the spaces at its ends. A variation selector at the end is part of an emoji.
std::string_view trim(const Alphabet& alphabet, std::string_view text) {
  size_t first = text.size();
  size_t end = text.size();
  for (size_t position = 0; position < text.size();) {
    const size_t start = position;
    const Role role = alphabet.role(utf8::decode(text, position));
    if (role < Role::joiner) first = std::min(first, start);
    if (role <= Role::joiner && first <= start) end = position;
  }
  return {text.data() + first, end - first};
}

// Whether the text could stand in a column of CoNLL-U.
bool is_field(const Alphabet& alphabet, std::string_view text) {
  Role previous = Role::letter;
  for (size_t position = 0; position < text.size();) {
    const Role role = alphabet.role(utf8::decode(text, position));
    if (role > Role::space || (role == Role::space && previous == Role::space)) return false;
    previous = role;
  }
  return text.size() <= Lexicon::longest_entry;
}

struct WordKeys {
  uint64_t folded = 0;
  uint64_t cased = 0;

  void add(Spelling word) {
    for (const Character& character : word) {
      folded = mix(folded, character.folded);
      cased = mix(cased, character.cased);
    }
  }
};

// Normalises a little at a time, to spare the stack, and never parts a character from one that may join it.
WordKeys keys_of(const Alphabet& alphabet, std::string_view form) {
  WordKeys keys;
  std::array<Character, bytes_at_once> characters{};
  while (!form.empty()) {
    size_t size = 0;
    size_t position = 0;
    while (position < form.size() && position + utf8::longest_character <= bytes_at_once) {
      const size_t start = position;
      if (alphabet.role(utf8::decode(form, position)) == Role::letter) size = start;
    }
    if (size == 0 || position == form.size()) size = position;
    keys.add({characters.data(), alphabet.normalise(prefix(form, size), characters.data())});
    form.remove_prefix(size);
  }
  return keys;
}

}  // namespace

size_t Lexicon::memory_size(std::string_view text) {
  const uint64_t slots = (uint64_t{count_lines(text)} * slots_a_line) + 1;
  return static_cast<size_t>(std::min<uint64_t>(alignof(Slot) + sizeof(Slot) * (slots + 1), SIZE_MAX));
}

Lexicon::Slot& Lexicon::slot(uint64_t key, Use use) const {
  key = mix(key, static_cast<uint64_t>(use) << 32);
  size_t index = finish(key) % slots_.size();
  while (slots_[index].size != 0 && slots_[index].key != key) index = index + 1 == slots_.size() ? 0 : index + 1;
  return slots_[index];
}

bool Lexicon::add_token(const Alphabet& alphabet, std::string_view form, bool has_lemma) {
  if (form.size() > 2 && form.starts_with('"') && form.ends_with('"')) return false;
  PieceReader reader(alphabet, form, longest_entry, nullptr);
  uint64_t key = 0;
  uint64_t first_key = 0;
  uint32_t count = 0;
  char32_t previous = 0;
  Piece piece;
  for (reader.read(piece); piece.shape != Shape::edge; reader.read(piece)) {
    // Two bare words might be one token, or a form and its lemma.
    if (piece.gap != Gap::none && previous != '.' && !has_lemma) return false;
    // So might two with a comma between, as a spreadsheet saves them.
    if ((previous == ',' || previous == ';') && piece.is_letters() && !has_lemma) return false;
    previous = piece.sign;
    reader.describe(piece);
    key = extend(key, piece);
    if (count++ == 0) first_key = key;
  }
  claim(first_key, Use::first_piece, {nullptr, std::max(count, most_pieces(first_key))});
  claim(key, Use::pieces, {nullptr, 1});
  return true;
}

bool Lexicon::add_lemma(const Alphabet& alphabet, std::string_view form, std::string_view lemma) {
  const WordKeys keys = keys_of(alphabet, form);
  const Value value{lemma.empty() ? nullptr : lemma.data(), std::max<uint32_t>(lemma.size(), 1)};
  if (slot(keys.folded, Use::folded).lemma == nullptr) claim(keys.folded, Use::folded, value);
  if (lemma.empty()) return true;
  const Slot& earlier = slot(keys.cased, Use::cased);
  if (earlier.size != 0) return lemma == std::string_view(earlier.lemma, earlier.size);
  claim(keys.cased, Use::cased, value);
  return true;
}

void Lexicon::claim(uint64_t key, Use use, Value value) {
  slot(key, use) = {mix(key, static_cast<uint64_t>(use) << 32), value.lemma, value.size};
}

bool Lexicon::add(const Alphabet& alphabet, std::string_view line) {
  line = trim(alphabet, line);
  if (line.empty() || (line[0] == '#' && (line.size() == 1 || line[1] == ' ' || line[1] == '\t' || line[1] == '#')))
    return true;
  std::string_view form = line;
  std::string_view lemma;
  for (const std::string_view separator : {"\t", " = ", "->", "→"}) {
    const size_t found = line.find(separator, 1);
    if (found == not_found || found + separator.size() == line.size()) continue;
    form = trim(alphabet, prefix(line, found));
    lemma = trim(alphabet, {line.data() + found + separator.size(), line.size() - found - separator.size()});
    break;
  }
  return is_field(alphabet, form) && is_field(alphabet, lemma) && add_token(alphabet, form, !lemma.empty()) &&
         add_lemma(alphabet, form, lemma);
}

std::expected<const Lexicon*, size_t> Lexicon::build(const Alphabet& alphabet, std::string_view text,
                                                     std::span<std::byte> memory) {
  static_assert(sizeof(Lexicon) <= sizeof(Slot) && alignof(Lexicon) <= alignof(Slot));
  std::byte* start = memory.data() + (-reinterpret_cast<uintptr_t>(memory.data()) % alignof(Slot));
  const std::span slots(reinterpret_cast<Slot*>(start) + 1, (count_lines(text) * slots_a_line) + 1);
  std::ranges::uninitialized_value_construct(slots);
  auto* lexicon = ::new (start) Lexicon(slots);
  for (size_t number = 1; !text.empty(); ++number) {
    const auto size = static_cast<size_t>(std::ranges::find_if(text, ends_line) - text.begin());
    if (!lexicon->add(alphabet, prefix(text, size))) return std::unexpected(number);
    const bool is_pair = size + 1 < text.size() && text[size] == '\r' && text[size + 1] == '\n';
    text.remove_prefix(std::min(text.size(), size + (is_pair ? 2 : 1)));
  }
  return lexicon;
}

std::string_view Lexicon::lemma(Spelling word) const {
  WordKeys keys;
  keys.add(word);
  const Slot& exact = slot(keys.cased, Use::cased);
  const Slot& found = exact.size != 0 ? exact : slot(keys.folded, Use::folded);
  return found.lemma == nullptr ? std::string_view() : std::string_view(found.lemma, found.size);
}

bool Lexicon::lists(Spelling word) const { return slot(folded_hash(word), Use::folded).size != 0; }

}  // namespace oksa::text
