#include "compiler/text/unicode.h"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <utility>

#include "runtime/utf8.h"

namespace oksa::text {
namespace {

constexpr char32_t tatweel = 0x640;
constexpr char32_t zero_width_joiner = 0x200D;
constexpr std::u32string_view line_breaks = U"\n\v\r\u0085\u2028\u2029";
constexpr std::u32string_view stops = U".?!…‼⁇⁈⁉‽።፧፨؟۔।॥。｡．？！։။។།";

// Marks that writers and keyboards swap for one another, and the one that stands for each group.
constexpr std::array<std::pair<std::u32string_view, std::u32string_view>, 11> punctuation_groups{{
    {U"“”„‟«»″〝〞＂", U"\""},
    {U"‘’‚‛‹›`´ʼ′＇", U"'"},
    {U"‐‑−⁃֊﹣－", U"-"},
    {U"‒—―﹘", U"–"},
    {U"።۔।。｡։", U"."},
    {U"،፣፥", U","},
    {U"؛፤", U";"},
    {U"؟፧", U"?"},
    {U"፦", U":"},
    {U"٪", U"%"},
    {U"…", U"..."},
}};

const utf8proc_property_t& properties(char32_t code) {
  return *utf8proc_get_property(static_cast<utf8proc_int32_t>(code));
}

bool is_between(int value, int first, int last) { return value >= first && value <= last; }

bool is_alphabetic(char32_t code) {
  const int category = properties(code).category;
  return is_between(category, UTF8PROC_CATEGORY_LU, UTF8PROC_CATEGORY_LO) || category == UTF8PROC_CATEGORY_NL;
}

bool is_variation_selector(char32_t code) { return code >= 0xFE00 && code <= 0xFE0F; }

// Superscripts, fractions and signs such as № mean something that their compatibility spellings do not.
bool is_mere_variant(char32_t code) {
  switch (properties(code).decomp_type) {
    case UTF8PROC_DECOMP_TYPE_SUPER:
    case UTF8PROC_DECOMP_TYPE_SUB:
    case UTF8PROC_DECOMP_TYPE_FRACTION:
    case UTF8PROC_DECOMP_TYPE_CIRCLE:
    case UTF8PROC_DECOMP_TYPE_SQUARE:
      return false;
    case UTF8PROC_DECOMP_TYPE_COMPAT:
      return (is_alphabetic(code) && code > 0xFF) || stops.contains(code);
    default:
      return true;
  }
}

std::u32string compatibility_spelling(char32_t code) {
  std::array<utf8proc_int32_t, 32> codes{};
  constexpr auto options = static_cast<utf8proc_option_t>(UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_STABLE);
  auto count =
      utf8proc_decompose_char(static_cast<utf8proc_int32_t>(code), codes.data(), codes.size(), options, nullptr);
  count = utf8proc_normalize_utf32(codes.data(), count, options);
  return {codes.begin(), codes.begin() + count};
}

std::u32string_view plain_punctuation(char32_t code) {
  for (const auto& [group, plain] : punctuation_groups)
    if (group.contains(code)) return plain;
  return {};
}

}  // namespace

std::u32string decode(std::string_view text) {
  std::u32string codes;
  for (size_t position = 0; position < text.size();) codes += utf8::decode(text, position);
  return codes;
}

std::string encode(std::u32string_view codes) {
  std::string text;
  std::array<char, utf8::longest_character> bytes{};
  for (const char32_t code : codes) text.append(bytes.data(), utf8::encode(code, bytes.data()));
  return text;
}

char32_t script_of(char32_t code) {
  constexpr std::array<std::array<char32_t, 3>, 9> large_scripts{{
      {0, 0x36F, 0},
      {0x1E00, 0x1EFF, 0},
      {0x400, 0x52F, 0x400},
      {0x600, 0x6FF, 0x600},
      {0x1100, 0x11FF, 0xAC00},
      {0x1200, 0x139F, 0x1200},
      {0x3040, 0x30FF, 0x3040},
      {0x3400, 0x9FFF, 0x3400},
      {0xAC00, 0xD7FF, 0xAC00},
  }};
  for (const auto& [first, last, script] : large_scripts)
    if (code >= first && code <= last) return script;
  return code & ~0x7FU;
}

Role role_of(char32_t code) {
  const utf8proc_property_t& found = properties(code);
  if (line_breaks.contains(code)) return Role::line_break;
  if (found.category == UTF8PROC_CATEGORY_CC) return Role::control;
  if (found.category == UTF8PROC_CATEGORY_ZS) return Role::space;
  if (code == zero_width_joiner || is_variation_selector(code)) return Role::joiner;
  if (found.category == UTF8PROC_CATEGORY_CF || found.ignorable != 0)
    return code <= last_basic ? Role::invisible : Role::mark;
  if (stops.contains(code)) return Role::stop;
  if (!plain_punctuation(code).empty()) return Role::sign;
  if (is_between(found.category, UTF8PROC_CATEGORY_MN, UTF8PROC_CATEGORY_ME)) return Role::mark;
  if (is_alphabetic(code)) return Role::letter;
  if (found.boundclass == UTF8PROC_BOUNDCLASS_EXTEND) return Role::mark;
  if (found.boundclass == UTF8PROC_BOUNDCLASS_REGIONAL_INDICATOR) return Role::flag_half;
  if (found.boundclass == UTF8PROC_BOUNDCLASS_EXTENDED_PICTOGRAPHIC) return Role::pictograph;
  if (found.category == UTF8PROC_CATEGORY_ND || found.category == UTF8PROC_CATEGORY_NO) return Role::digit;
  return Role::sign;
}

Kind kind_of(char32_t code) {
  const int category = properties(code).category;
  switch (role_of(code)) {
    case Role::letter:
      if (category == UTF8PROC_CATEGORY_LU || category == UTF8PROC_CATEGORY_LT) return Kind::upper;
      return category == UTF8PROC_CATEGORY_LL ? Kind::lower : Kind::caseless;
    case Role::mark:
      return category == UTF8PROC_CATEGORY_SK || category == UTF8PROC_CATEGORY_CF ? Kind::symbol : Kind::caseless;
    case Role::digit:
      return Kind::digit;
    case Role::stop:
      return Kind::punctuation;
    case Role::sign:
      return is_between(category, UTF8PROC_CATEGORY_PC, UTF8PROC_CATEGORY_PO) ? Kind::punctuation : Kind::symbol;
    case Role::pictograph:
    case Role::flag_half:
    case Role::joiner:
      return Kind::symbol;
    case Role::invisible:
      return Kind::caseless;
    default:
      return Kind::space;
  }
}

std::u32string plain_spelling(char32_t code) {
  const Role role = role_of(code);
  if (role >= Role::space) return U" ";
  if (role >= Role::joiner || code == tatweel) return {};
  if (const auto plain = plain_punctuation(code); !plain.empty()) return std::u32string(plain);
  if (properties(code).decomp_seqindex == UINT16_MAX || !is_mere_variant(code)) return {code};
  std::u32string spelling;
  for (const char32_t part : compatibility_spelling(code)) {
    const auto plain = plain_punctuation(part);
    if (part != tatweel && part != ' ') spelling += plain.empty() ? std::u32string_view(&part, 1) : plain;
  }
  return spelling.size() <= utf8::encoded_size(code) ? spelling : std::u32string{code};
}

}  // namespace oksa::text
