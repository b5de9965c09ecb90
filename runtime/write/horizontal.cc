// One sentence a line, with spaces between its words.
#include "runtime/write/sink.h"

namespace oksa::write {
namespace {

// As in UDPipe, a space inside a word becomes a no-break space.
char* bind_spaces(std::string_view form, char* out) {
  for (const char byte : form) {
    if (byte == ' ') *out++ = '\xC2';
    *out++ = byte == ' ' ? '\xA0' : byte;
  }
  return out;
}

template <typename Sink>
Sink write_line(const oksa_sentence& sentence, Sink sink) {
  for (size_t index = 0; index < sentence.word_count; ++index) {
    sink.escaped(sentence.words[index].form, bind_spaces, 2);
    sink.put(index + 1 < sentence.word_count || sentence.continues ? ' ' : '\n');
  }
  return sink;
}

}  // namespace
}  // namespace oksa::write

oksa_status oksa_write_horizontal(const oksa_sentence* sentence, uint32_t /*flags*/, char* buffer, size_t capacity,
                                  size_t* size) {
  return oksa::write::write_bounded(sentence, buffer, capacity, size,
                                    [&](auto sink) { return oksa::write::write_line(*sentence, sink); });
}
