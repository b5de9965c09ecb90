// What a picture must know of a character without having a font: its width, its direction, and whether to show it.
#pragma once

#include <cstdint>

#include "oksa.h"
#include "runtime/utf8.h"
#include "runtime/write/sink.h"

namespace oksa::pictures {

// Spaces become a plain space, and controls U+FFFD. 0 stands for a character that would turn its neighbours round.
char32_t printable(char32_t code);

template <typename Visit>
void for_each_printable(oksa_string text, Visit visit) {
  for (size_t position = 0; position < text.size;) {
    if (const char32_t code = printable(utf8::decode(write::view(text), position)); code != 0) visit(code);
  }
}

uint64_t terminal_columns(oksa_string text);

// In pixels, for a sans-serif font of `font_size` pixels. It errs on the wide side.
uint64_t estimated_width(oksa_string text, uint32_t font_size);

// Whether more of the sentence's words start in a right-to-left script than in another.
bool runs_right_to_left(const oksa_sentence& sentence);

}  // namespace oksa::pictures
