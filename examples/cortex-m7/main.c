/* Parses a stream of any length into CoNLL-U, from a model in flash, with no heap. */
#include <string.h>

#include "board.h"
#include "oksa.h"

__asm__(".pushsection .model, \"a\"; .balign 32; model_start: .incbin \"" MODEL "\"; model_end: .popsection");
extern const char model_start[], model_end[];

static char arena[OKSA_NANO_ARENA_SIZE];
static char text[8 * 1024];
static char output[24 * 1024];

static void check(oksa_status status) {
  if (status > OKSA_NEED_TEXT) board_fail(oksa_status_message(status));
}

static void write_sentences(oksa_parser* parser) {
  const oksa_sentence* sentence;
  oksa_status status;
  while ((status = oksa_next(parser, &sentence)) == OKSA_OK) {
    size_t size;
    check(oksa_write_conllu(sentence, OKSA_WRITE_MORPHS, output, sizeof output, &size));
    board_write(output, size);
  }
  check(status);
}

int main(void) {
  const oksa_model* model;
  oksa_parser* parser;
  check(oksa_model_open(model_start, model_end - model_start, &model));
  check(oksa_parser_init(model, NULL, arena, sizeof arena, &parser));

  for (size_t pending = 0; pending < sizeof text;) {
    const size_t fresh = board_read(text + pending, sizeof text - pending);
    const size_t size = pending + fresh;
    check(oksa_feed(parser, text, size, fresh > 0 ? OKSA_FEED_MORE : OKSA_FEED_END));
    write_sentences(parser);
    if (fresh == 0) return 0;
    pending = oksa_pending(parser);
    memmove(text, text + size - pending, pending);
  }
  board_fail("a sentence is longer than the text buffer");
}
