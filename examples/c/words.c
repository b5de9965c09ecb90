/* Prints each word with its head and relation: words MODEL TEXT */
#include <oksa.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static uint32_t model_bytes[1 << 20]; /* Aligned to 4. */
static char arena[1 << 20];

static void check(oksa_status status) {
  if (status == OKSA_OK) return;
  fprintf(stderr, "%s\n", oksa_status_message(status));
  exit(1);
}

int main(int argc, char** argv) {
  FILE* file = argc == 3 ? fopen(argv[1], "rb") : NULL;
  if (file == NULL) return 2;
  const size_t size = fread(model_bytes, 1, sizeof model_bytes, file);
  fclose(file);

  const oksa_model* model;
  oksa_parser* parser;
  check(oksa_model_open(model_bytes, size, &model));
  check(oksa_parser_init(model, NULL, arena, sizeof arena, &parser));
  check(oksa_feed(parser, argv[2], strlen(argv[2]), OKSA_FEED_END));

  const oksa_sentence* sentence;
  for (oksa_status status; (status = oksa_next(parser, &sentence)) != OKSA_DONE;) {
    check(status);
    for (size_t index = 0; index < sentence->word_count; ++index) {
      const oksa_word* word = &sentence->words[index];
      printf("%.*s %u %.*s\n", (int)word->form.size, word->form.data, (unsigned)word->head, (int)word->deprel.size,
             word->deprel.data);
    }
  }
  return 0;
}
