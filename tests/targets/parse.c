/* With no arguments, lists the kernel sets. With MODEL TEXT, writes what `oksa parse --ranges --morphs --confidence`
 * does, using the kernels that OKSA_SIMD names. */
#include <stdio.h>
#include <stdlib.h>

#include "oksa.h"

enum { capacity = 1 << 23 };

static uint32_t model_bytes[capacity / sizeof(uint32_t)];
static char text[capacity];
static char arena[capacity];
static char output[capacity];

static void check(oksa_status status) {
  if (status == OKSA_OK) return;
  fprintf(stderr, "%s\n", oksa_status_message(status));
  exit(1);
}

static size_t read_file(const char* path, void* bytes) {
  FILE* file = fopen(path, "rb");
  if (file == NULL) {
    perror(path);
    exit(1);
  }
  const size_t size = fread(bytes, 1, capacity, file);
  fclose(file);
  check(size < capacity ? OKSA_OK : OKSA_ERROR_BUFFER);
  return size;
}

int main(int argc, char** argv) {
  if (argc != 3) {
    for (size_t index = 0; oksa_kernels(index) != NULL; ++index) puts(oksa_kernels(index));
    return 0;
  }
  const oksa_options options = {
      .size = sizeof options, .unit = OKSA_UNIT_CODE_POINTS, .confidence = 1, .kernels = getenv("OKSA_SIMD")};
  const oksa_model* model = NULL;
  oksa_parser* parser = NULL;
  check(oksa_model_open(model_bytes, read_file(argv[1], model_bytes), &model));
  check(oksa_parser_init(model, &options, arena, sizeof arena, &parser));
  check(oksa_feed(parser, text, read_file(argv[2], text), OKSA_FEED_END));

  const oksa_sentence* sentence = NULL;
  for (oksa_status status; (status = oksa_next(parser, &sentence)) != OKSA_DONE;) {
    size_t size = 0;
    check(status);
    check(oksa_write_conllu(sentence, OKSA_WRITE_RANGES | OKSA_WRITE_MORPHS, output, sizeof output, &size));
    fwrite(output, 1, size, stdout);
  }
  return 0;
}
