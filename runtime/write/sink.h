// Where a writer puts its bytes. Each writer is a template that runs twice: over a Bound, which only adds sizes up, and
// then over a Cursor, which can therefore copy without checks.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <initializer_list>
#include <string_view>

#include "oksa.h"

namespace oksa::write {

// The most bytes that an escape makes of one byte: \u0000.
constexpr size_t escape_growth = 6;

// Writes text in some escaped form, and returns the end of it.
using Escape = char* (*)(std::string_view text, char* out);

char* put_decimal(uint64_t number, char* out);
char* put_unicode_escape(char32_t code, char* out);   // For a code below 0x10000.
char* put_probability(float probability, char* out);  // As 0.97.

// Unicode's spaces, line breaks and controls.
constexpr bool is_white(char32_t code) {
  if (code <= 0xA0) return code <= ' ' || code >= 0x7F;
  return code == 0x1680 || (code >= 0x2000 && code <= 0x200A) || code == 0x2028 || code == 0x2029 || code == 0x202F ||
         code == 0x205F || code == 0x3000;
}

inline std::string_view view(oksa_string text) { return {text.data, text.size}; }

// Every sentence starts with word 1, and its later windows do not.
inline bool starts_sentence(const oksa_sentence& sentence) { return sentence.words[0].id == 1; }

class Bound {
 public:
  void put(char /*byte*/) { ++size_; }
  void put(oksa_string text) { size_ += text.size; }
  void literal(std::string_view text) { size_ += text.size(); }
  void column(oksa_string text) { size_ += text.size + 2; }
  void number(uint64_t value) { size_ += value < 1000 ? 3 : 20; }
  void probability(float /*value*/) { size_ += 4; }
  void escaped(oksa_string text, Escape /*escape*/, size_t growth = escape_growth) {
    size_ += uint64_t{text.size} * growth;
  }
  [[nodiscard]] uint64_t size() const { return size_; }

 private:
  uint64_t size_ = 0;
};

class Cursor {
 public:
  explicit Cursor(char* buffer) : out_(buffer) {}

  void put(char byte) { *out_++ = byte; }

  // Columns are short and of every length, so a call to memcpy would cost more than its copying.
  void put(oksa_string text) {
    const size_t size = text.size;
    if (size > 16) {
      for (size_t offset = 0; offset < size - 16; offset += 16) move<16>(text, offset);
      move<16>(text, size - 16);
    } else if (size >= 4) {
      const size_t step = size / 8 * 4;
      for (const size_t offset : {size_t{0}, step, size - 4 - step, size - 4}) move<4>(text, offset);
    } else if (size > 0) {
      for (const size_t offset : {size_t{0}, size / 2, size - 1}) move<1>(text, offset);
    }
    out_ += size;
  }

  void literal(std::string_view text) {
    std::memcpy(out_, text.data(), text.size());
    out_ += text.size();
  }

  // A CoNLL-U column and the tab after it.
  void column(oksa_string text) {
    *out_ = '_';
    put(text);
    out_ += text.size == 0 ? 1 : 0;
    put('\t');
  }

  void number(uint64_t value) {
    if (value >= 100) {
      out_ = put_decimal(value, out_);
      return;
    }
    const auto small = static_cast<uint32_t>(value);
    *out_ = static_cast<char>('0' + small / 10);
    out_ += small >= 10 ? 1 : 0;
    put(static_cast<char>('0' + small % 10));
  }

  void probability(float value) { out_ = put_probability(value, out_); }
  void escaped(oksa_string text, Escape escape, size_t /*growth*/ = 0) { out_ = escape(view(text), out_); }
  [[nodiscard]] char* end() const { return out_; }

 private:
  template <size_t bytes>
  void move(oksa_string text, size_t offset) {
    std::memcpy(out_ + offset, text.data + offset, bytes);
  }

  char* out_;
};

// Does what oksa.h says of a writer, given `write(sink)`, which returns the sink.
template <typename Write>
oksa_status write_bounded(const oksa_sentence* sentence, char* buffer, size_t capacity, size_t* size, Write write) {
  if (sentence == nullptr || sentence->word_count == 0 || size == nullptr) return OKSA_ERROR_ARGUMENT;
  if (buffer == nullptr && capacity > 0) return OKSA_ERROR_ARGUMENT;
  if (const uint64_t needed = write(Bound()).size(); needed > capacity) {
    *size = needed < SIZE_MAX ? static_cast<size_t>(needed) : SIZE_MAX;
    return OKSA_ERROR_BUFFER;
  }
  *size = static_cast<size_t>(write(Cursor(buffer)).end() - buffer);
  return OKSA_OK;
}

// Calls `visit(form, space_after)` for each token of a passage of given words.
template <typename Visit>
void for_each_given_token(const oksa_passage& passage, Visit visit) {
  for (size_t index = 0; index < passage.word_count;) {
    const oksa_given_word& word = passage.words[index];
    const bool is_multiword = word.token.size > 0 && word.token_words > 1;
    index += is_multiword ? word.token_words : 1;
    const bool is_last = index >= passage.word_count;
    visit(is_multiword ? word.token : word.form,
          !is_last && !word.no_space_after && !passage.words[index - 1].no_space_after);
  }
}

// The same for the tokens of a whole sentence, unless it is text that comes in several windows.
template <typename Visit>
void for_each_token(const oksa_sentence& sentence, Visit visit) {
  if (sentence.continues && sentence.passage != nullptr && sentence.passage->words != nullptr) {
    for_each_given_token(*sentence.passage, visit);
    return;
  }
  for (size_t index = 0; index < sentence.token_count; ++index) {
    const oksa_token& token = sentence.tokens[index];
    visit(token.form, token.spaces_after.size > 0 && index + 1 < sentence.token_count);
  }
}

}  // namespace oksa::write
