// One word a line, and a blank line after each sentence.
#include "runtime/write/sink.h"

oksa_status oksa_write_vertical(const oksa_sentence* sentence, uint32_t /*flags*/, char* buffer, size_t capacity,
                                size_t* size) {
  return oksa::write::write_bounded(sentence, buffer, capacity, size, [&](auto sink) {
    for (size_t index = 0; index < sentence->word_count; ++index) {
      sink.put(sentence->words[index].form);
      sink.put('\n');
    }
    if (!sentence->continues) sink.put('\n');
    return sink;
  });
}
