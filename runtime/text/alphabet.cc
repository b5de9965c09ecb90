#include "runtime/text/alphabet.h"

#include "runtime/key_table.h"
#include "runtime/string_list.h"
#include "runtime/utf8.h"

namespace oksa::text {
namespace {

constexpr char32_t last_basic = 0xFFFF;
constexpr uint32_t longest_replacement = 16;

constexpr bool is_printable(char32_t code) { return code >= ' ' && code <= 0x10FFFF && (code >> 11) != 0xD800 >> 11; }

}  // namespace

std::string_view Alphabet::replacement(char32_t code) const {
  const uint16_t index = KeyTable(*table_->rewrites()).find(rewrite_key(code));
  return index == KeyTable::missing ? std::string_view() : Strings(*table_->replacements())[index];
}

char32_t Alphabet::combine(char32_t first, char32_t second) const {
  if ((first | second) > last_basic) return 0;
  const uint16_t combined = KeyTable(*table_->pairs()).find(pair_key(first, second));
  return combined == KeyTable::missing ? 0 : combined;
}

size_t Alphabet::append(char32_t code, size_t start, Character* out, size_t count) const {
  const char32_t combined = count > 0 && trait(code).combines() != 0 ? combine(out[count - 1].cased, code) : 0;
  if (combined != 0) {
    code = combined;
    start = out[--count].start;
  }
  out[count] = character(code, trait(code), start);
  return count + 1;
}

size_t Alphabet::append_rewritten(char32_t code, size_t start, Character* out, size_t count) const {
  const bool joins_emoji = role(code) == Role::joiner && count > 0 && out[count - 1].kind == Kind::symbol;
  if (trait(code).is_rewritten() == 0 || joins_emoji) return append(code, start, out, count);
  const std::string_view plain = replacement(code);
  size_t position = 0;
  for (size_t room = utf8::encoded_size(code); room > 0 && position < plain.size(); --room)
    count = append(utf8::decode(plain, position), start, out, count);
  return count;
}

size_t Alphabet::normalise(std::string_view source, Character* out) const {
  size_t count = 0;
  for (size_t position = 0; position < source.size();) {
    const size_t start = position;
    const char32_t code = utf8::decode(source, position);
    const fb::Trait& found = trait(code);
    if ((found.is_rewritten() | found.combines()) == 0) {
      out[count++] = character(code, found, start);
    } else {
      count = append_rewritten(code, start, out, count);
    }
  }
  if (source.empty()) return 0;
  if (count == 0) {
    size_t position = 0;
    count = append(utf8::decode(source, position), 0, out, 0);
  }
  out[0].start = 0;
  return count;
}

// Writers rely on these: a change of case gives a character, no token holds a control, and spaces can be escaped.
bool Alphabet::has_valid_characters() const {
  for (char32_t code = 0; code < (last_block_ + 1) * block_size; ++code) {
    const fb::Trait& found = trait(code);
    const auto part = static_cast<Role>(found.role());
    if (found.other_case() != 0 && (code / block_size == last_block_ || !is_printable(other_case(code, found))))
      return false;
    if (part >= Role::joiner && (code > last_basic || code / block_size == last_block_)) return false;
    if (code < ' ' && part < Role::control) return false;
  }
  return role(' ') == Role::space;
}

bool Alphabet::valid(const fb::Alphabet& table) {
  constexpr uint32_t most_blocks = 0x110000 / block_size;
  if (table.blocks()->size() < 2 || table.blocks()->size() > most_blocks) return false;
  if (!Strings::valid(*table.replacements(), longest_replacement)) return false;
  bool sound = KeyTable::valid(*table.rewrites(), Strings(*table.replacements()).size()) &&
               KeyTable::valid(*table.pairs(), KeyTable::missing);
  for (const uint16_t combined : *table.pairs()->values()) sound &= is_printable(combined);
  for (const uint16_t block : *table.blocks()) sound &= block < table.cells()->size() / block_size;
  for (const uint8_t cell : *table.cells()) sound &= cell < table.traits()->size();
  for (const fb::Trait* trait : *table.traits())
    sound &= static_cast<Kind>(trait->kind()) <= Kind::space && static_cast<Role>(trait->role()) <= Role::line_break;
  return sound && Alphabet(table).has_valid_characters();
}

}  // namespace oksa::text
