#include "runtime/pictures/glyphs.h"

#include <algorithm>
#include <array>
#include <span>
#include <string_view>

namespace oksa::pictures {
namespace {

struct Range {
  char32_t first;
  char32_t last;
};

// The commoner combining marks, joining jamo, format characters, variation selectors and skin tones.
constexpr auto widthless = std::to_array<Range>(
    {{0x300, 0x36F},   {0x483, 0x489},   {0x591, 0x5BD},   {0x5BF, 0x5BF},   {0x5C1, 0x5C2},     {0x610, 0x61A},
     {0x64B, 0x65F},   {0x670, 0x670},   {0x6D6, 0x6DC},   {0x6DF, 0x6E4},   {0x900, 0x902},     {0x93C, 0x93C},
     {0x941, 0x948},   {0x94D, 0x94D},   {0xE31, 0xE31},   {0xE34, 0xE3A},   {0xE47, 0xE4E},     {0x1160, 0x11FF},
     {0x135D, 0x135F}, {0x1AB0, 0x1AFF}, {0x1DC0, 0x1DFF}, {0x200B, 0x200D}, {0x2060, 0x2064},   {0x20D0, 0x20FF},
     {0x3099, 0x309A}, {0xFE00, 0xFE0F}, {0xFE20, 0xFE2F}, {0xFEFF, 0xFEFF}, {0x1F3FB, 0x1F3FF}, {0xE0000, 0xE0FFF}});

// East Asian Wide and Fullwidth (UAX #11), by block.
constexpr auto wide = std::to_array<Range>({{0x1100, 0x115F},
                                            {0x2E80, 0xA4CF},
                                            {0xAC00, 0xD7A3},
                                            {0xF900, 0xFAFF},
                                            {0xFE30, 0xFE6F},
                                            {0xFF01, 0xFF60},
                                            {0xFFE0, 0xFFE6},
                                            {0x1F300, 0x1FAFF},
                                            {0x20000, 0x3FFFD}});

constexpr auto right_to_left =
    std::to_array<Range>({{0x590, 0x8FF}, {0xFB1D, 0xFDFF}, {0xFE70, 0xFEFC}, {0x10800, 0x10FFF}, {0x1E800, 0x1EFFF}});

constexpr auto left_to_right =
    std::to_array<Range>({{'A', 'Z'}, {'a', 'z'}, {0xC0, 0x2AF}, {0x370, 0x58F}, {0x900, 0x1FFF}, {0x3040, 0xD7A3}});

constexpr auto direction_controls =
    std::to_array<Range>({{0x61C, 0x61C}, {0x200E, 0x200F}, {0x202A, 0x202E}, {0x2066, 0x2069}});

bool is_in(std::span<const Range> ranges, char32_t code) {
  return std::ranges::any_of(ranges, [&](Range range) { return code >= range.first && code <= range.last; });
}

bool is_one_of(std::string_view letters, char32_t code) {
  return std::ranges::any_of(letters, [&](char letter) { return static_cast<char32_t>(letter) == code; });
}

uint32_t columns(char32_t code) {
  if (code < 0x300) return 1;
  if (is_in(widthless, code)) return 0;
  return is_in(wide, code) ? 2 : 1;
}

// In hundredths of the font's size.
uint32_t advance(char32_t code) {
  if (columns(code) != 1) return columns(code) * 62;
  if (is_one_of(" !'(),.:;Ifijlrt|", code)) return 36;
  if (is_one_of("%@MWmw", code)) return 95;
  if (code >= 'A' && code <= 'Z') return 72;
  if (code < 0x400) return 62;
  if (code < 0x900) return is_in(right_to_left, code) ? 56 : 70;
  return 88;
}

}  // namespace

char32_t printable(char32_t code) {
  if (is_in(direction_controls, code)) return 0;
  const bool is_control = (code < ' ' && (code < '\t' || code > '\r')) || (code >= 0x7F && code < 0xA0);
  if (is_control || code == 0xFFFE || code == 0xFFFF) return 0xFFFD;
  return write::is_white(code) ? ' ' : code;
}

uint64_t terminal_columns(oksa_string text) {
  uint64_t sum = 0;
  for_each_printable(text, [&](char32_t code) { sum += columns(code); });
  return sum;
}

uint64_t estimated_width(oksa_string text, uint32_t font_size) {
  uint64_t sum = 0;
  for_each_printable(text, [&](char32_t code) { sum += advance(code); });
  return (sum * font_size + 99) / 100;
}

bool runs_right_to_left(const oksa_sentence& sentence) {
  int64_t lead = 0;
  for (const oksa_word& word : std::span(sentence.words, sentence.word_count)) {
    int vote = 0;
    for_each_printable(word.form, [&](char32_t code) {
      if (vote == 0) vote = (is_in(right_to_left, code) ? 1 : 0) - (is_in(left_to_right, code) ? 1 : 0);
    });
    lead += vote;
  }
  return lead > 0;
}

}  // namespace oksa::pictures
