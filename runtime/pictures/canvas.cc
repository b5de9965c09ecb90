#include "runtime/pictures/canvas.h"

#include <array>
#include <cstring>

#include "runtime/pictures/glyphs.h"

namespace oksa::pictures {

void Canvas::put(std::string_view bytes) {
  if (!bytes.empty() && size_ + bytes.size() <= room_.size()) {
    std::memcpy(room_.data() + size_, bytes.data(), bytes.size());
  }
  size_ += bytes.size();
}

void Canvas::put(uint64_t number) {
  std::array<char, 20> digits{};
  put({digits.data(), write::put_decimal(number, digits.data())});
}

void Canvas::character(char32_t code) {
  std::array<char, utf8::longest_character> bytes{};
  put({bytes.data(), utf8::encode(code, bytes.data())});
}

void Canvas::text(oksa_string text) {
  for_each_printable(text, [&](char32_t code) { character(code); });
}

void Canvas::markup(oksa_string text) {
  for_each_printable(text, [&](char32_t code) {
    if (code == '<' || code == '>' || code == '&' || code == '"' || code == '\'') {
      add("&#", uint64_t{code}, ";");
    } else {
      character(code);
    }
  });
}

uint64_t shown_bytes(const oksa_sentence& sentence) {
  uint64_t sum = 0;
  for (const oksa_token& token : std::span(sentence.tokens, sentence.token_count)) sum += token.form.size;
  for (const oksa_word& word : std::span(sentence.words, sentence.word_count)) {
    sum += uint64_t{word.form.size} + word.lemma.size + word.upos.size + word.feats.size + word.deprel.size;
    for (const oksa_morph& morph : std::span(word.morphs, word.morph_count)) sum += morph.form.size + 1;
  }
  return sum;
}

}  // namespace oksa::pictures
