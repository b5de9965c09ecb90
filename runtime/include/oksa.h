/* Oksa's runtime: raw text to morphs, lemmas, tags and dependency trees, with no allocation.
 *
 *   oksa_model_open(bytes, size, &model);
 *   oksa_arena_size(model, NULL, &least, &best);
 *   oksa_parser_init(model, NULL, arena, best, &parser);
 *   oksa_feed(parser, text, length, OKSA_FEED_END);
 *   while (oksa_next(parser, &sentence) == OKSA_OK) { ... }
 *
 * Nothing needs closing or freeing: every handle points into memory that the caller owns. A model is read-only and
 * may be shared by threads; a parser belongs to one. Text is UTF-8. This header is C99. */
#ifndef OKSA_H
#define OKSA_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define OKSA_VERSION "0.1.0"
#define OKSA_LARGEST_MODEL 268435456 /* Bytes. */

#if defined(__GNUC__)
#define OKSA_API __attribute__((visibility("default")))
#else
#define OKSA_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Statuses ---- */

typedef enum oksa_status {
  OKSA_OK = 0,
  OKSA_DONE,      /* No sentence is left. */
  OKSA_NEED_TEXT, /* The next sentence depends on text that has not been fed. */
  OKSA_ERROR_ARGUMENT,
  OKSA_ERROR_NOT_A_MODEL,
  OKSA_ERROR_MODEL_VERSION,
  OKSA_ERROR_MODEL_DAMAGED,
  OKSA_ERROR_MODEL_FEATURE,
  OKSA_ERROR_ALIGNMENT,
  OKSA_ERROR_ARENA,
  OKSA_ERROR_BUFFER,
  OKSA_ERROR_KERNELS,
  OKSA_ERROR_STAGE,
  OKSA_ERROR_UTF8,
  OKSA_ERROR_LEXICON,
  OKSA_ERROR_GIVEN_FORM,
  OKSA_ERROR_GIVEN_HEAD,
  OKSA_ERROR_GIVEN_ROOT,
  OKSA_ERROR_GIVEN_CYCLE,
  OKSA_ERROR_GIVEN_LENGTH
} oksa_status;

/* A static, NUL-terminated sentence that says what went wrong. */
OKSA_API const char* oksa_status_message(oksa_status status);

/* Bytes that are not NUL-terminated. An empty string is a value that is absent. */
typedef struct oksa_string {
  const char* data;
  size_t size;
} oksa_string;

/* ---- Models ---- */

typedef struct oksa_model oksa_model;

enum { OKSA_STAGE_TOKENS = 1, OKSA_STAGE_MORPHS = 2, OKSA_STAGE_TAGS = 4, OKSA_STAGE_LEMMAS = 8, OKSA_STAGE_TREE = 16 };

/* Checks a model file's bytes, which are then read in place: they must be 4-byte aligned, and stay unchanged for as
 * long as the model is used. 64-byte alignment is fastest. */
OKSA_API oksa_status oksa_model_open(const void* bytes, size_t size, const oksa_model** model);

typedef struct oksa_model_info {
  uint32_t size;        /* Set to sizeof(oksa_model_info) before the call. */
  uint32_t stages;      /* The OKSA_STAGE_ bits that the model has. */
  uint32_t word_limit;  /* The most words that are parsed together. */
  uint32_t token_limit; /* The most bytes in a token. */
  oksa_string language;
  oksa_string licence;
  oksa_string credit; /* The data that the model was trained on, and its authors. */
} oksa_model_info;

OKSA_API oksa_status oksa_model_describe(const oksa_model* model, oksa_model_info* info);

/* ---- A user's own tokens, abbreviations and lemmas ---- */

typedef struct oksa_lexicon oksa_lexicon;

/* The bytes of memory that oksa_lexicon_init needs for this lexicon text. */
OKSA_API oksa_status oksa_lexicon_size(const char* text, size_t size, size_t* memory_size);

/* Indexes a lexicon for one model. `text` and `memory` must outlive it; threads may share it. On OKSA_ERROR_LEXICON or
 * OKSA_ERROR_UTF8, `*error_line` is the line at fault, counted from 1. */
OKSA_API oksa_status oksa_lexicon_init(const oksa_model* model, const char* text, size_t size, void* memory,
                                       size_t memory_size, const oksa_lexicon** lexicon, size_t* error_line);

/* ---- Parsers ---- */

typedef struct oksa_parser oksa_parser;

enum {
  OKSA_INPUT_TEXT = 0,   /* Running text. A blank line ends a sentence; one line break is a space. */
  OKSA_INPUT_LINES,      /* One untokenised sentence a line. */
  OKSA_INPUT_HORIZONTAL, /* One sentence a line, with spaces between its words. */
  OKSA_INPUT_VERTICAL    /* One word a line, and a blank line after each sentence. */
};

/* What `start`, `end` and `offset` count. */
enum { OKSA_UNIT_BYTES = 0, OKSA_UNIT_CODE_POINTS, OKSA_UNIT_UTF16 };

/* Zero is the default of every field but `size`, and a null pointer gives all the defaults. */
typedef struct oksa_options {
  uint32_t size;       /* sizeof(oksa_options) */
  uint32_t stages;     /* OKSA_STAGE_ bits; 0 for all that the model has. */
  uint32_t input;      /* OKSA_INPUT_ */
  uint32_t unit;       /* OKSA_UNIT_ */
  uint32_t confidence; /* Not 0: compute each word's confidences. */
  const char* kernels; /* A name from oksa_kernels; null for the fastest. */
  const oksa_lexicon* lexicon;
} oksa_options;

/* The name of the index-th kernel set that this processor can run, fastest first, or null past the last. */
OKSA_API const char* oksa_kernels(size_t index);

/* Any arena of `*least` bytes or more gives the same results. Speed grows up to `*best`. */
OKSA_API oksa_status oksa_arena_size(const oksa_model* model, const oksa_options* options, size_t* least, size_t* best);

/* Enough for any model made by `oksa train --size nano`, with any options. */
#define OKSA_NANO_ARENA_SIZE (sizeof(void*) > 4 ? 128000 : 112000)

/* Sets a parser up inside `arena`, which needs no alignment and must not move. */
OKSA_API oksa_status oksa_parser_init(const oksa_model* model, const oksa_options* options, void* arena,
                                      size_t arena_size, oksa_parser** parser);

/* Drops whatever was fed or submitted, so that the next feed starts a new document. */
OKSA_API oksa_status oksa_reset(oksa_parser* parser);

/* Where the last error was: for OKSA_ERROR_UTF8 the byte's offset in the document (in a submitted passage, in that
 * passage), and for OKSA_ERROR_GIVEN_ the word's id. */
OKSA_API uint64_t oksa_error_position(const oksa_parser* parser);

/* ---- Step 1: split text into sentences ---- */

typedef enum oksa_feed_kind {
  OKSA_FEED_END = 0, /* The document ends here. The next feed starts another. */
  OKSA_FEED_MORE,    /* More text follows. */
  OKSA_FEED_PAUSE    /* More may follow, but a finished line should not wait for it. */
} oksa_feed_kind;

/* Lends text to the parser, until oksa_next or oksa_split returns something other than OKSA_OK. A chunk may end
 * anywhere, even inside a character. After OKSA_NEED_TEXT, the next chunk must start with the last oksa_pending bytes
 * of this one. */
OKSA_API oksa_status oksa_feed(oksa_parser* parser, const char* text, size_t size, oksa_feed_kind kind);

/* How many bytes at the end of the fed text belong to no sentence yet. */
OKSA_API size_t oksa_pending(const oksa_parser* parser);

/* A word that the caller has split off, with any columns that must stand. Only `form` is required. */
typedef struct oksa_given_word {
  oksa_string form;
  oksa_string lemma;
  oksa_string upos;
  oksa_string xpos;
  oksa_string feats;
  oksa_string deprel;
  oksa_string token;    /* The multiword token that starts at this word, if any, */
  uint32_t token_words; /* and its number of words. */
  uint32_t head;        /* A word's id, or 0 for the root; read only if `has_head`. */
  bool has_head;
  bool no_space_after;
} oksa_given_word;

/* A sentence before its analysis: either text, or words. */
typedef struct oksa_passage {
  oksa_string text;             /* With the spaces around it. Tokenised as the parser's `input` says. */
  const oksa_given_word* words; /* If not null, `text` is not read, and spans count the tokens joined by spaces. */
  size_t word_count;
  uint64_t offset; /* Of its start in the document. */
  uint64_t number; /* Counted from 1. */
  bool starts_paragraph;
} oksa_passage;

/* Takes the next sentence of the fed text without analysing it, so that another thread's parser can. */
OKSA_API oksa_status oksa_split(oksa_parser* parser, oksa_passage* passage);

/* ---- Step 2: analyse ---- */

/* A part of a word. */
typedef struct oksa_morph {
  oksa_string form; /* Bytes of the word's form. */
  uint64_t start;
  uint64_t end;
} oksa_morph;

/* A predicted `upos`, `xpos`, `feats` or `deprel` points into the model, so its address can key a cache. */
typedef struct oksa_word {
  oksa_string form;
  oksa_string lemma;
  oksa_string upos;
  oksa_string xpos;
  oksa_string feats;
  oksa_string deprel;
  const oksa_morph* morphs;
  size_t morph_count;
  uint64_t start; /* A word of a multiword token has a span of its own if it is a plain cut, else the token's. */
  uint64_t end;
  uint32_t id;           /* Counted from 1. */
  uint32_t head;         /* 0 for the root; meaningless if `deprel` is empty. */
  float upos_confidence; /* The probability that `upos` is right, if asked for. */
  float head_confidence; /* The same for `head`. */
  bool unseen;           /* With confidences: the treebank lacked this form. A nano model cannot tell. */
} oksa_word;

typedef struct oksa_token {
  oksa_string form; /* The input's own bytes. */
  oksa_string spaces_after;
  uint64_t start;
  uint64_t end;
  uint32_t first_word; /* An index into the sentence's `words`. */
  uint32_t word_count;
} oksa_token;

/* A sentence that the caller fixed (a line, or given words) may pass the model's limits. It then comes in several
 * windows, which together make one tree: ids and heads run on, and all but the last have `continues`. */
typedef struct oksa_sentence {
  oksa_string text; /* The whole sentence without the spaces around it; empty for given words. */
  oksa_string spaces_before;
  const oksa_token* tokens;
  size_t token_count;
  const oksa_word* words;
  size_t word_count;
  const oksa_passage* passage;
  uint32_t stages; /* The OKSA_STAGE_ bits that were computed. */
  bool has_confidence;
  bool continues;
} oksa_sentence;

/* Lends passages to the parser in place of fed text, until oksa_next returns something other than OKSA_OK. */
OKSA_API oksa_status oksa_submit(oksa_parser* parser, const oksa_passage* passages, size_t count);

/* Analyses the next sentence of what was fed or submitted. It is valid until the next call with this parser. An error
 * comes after every sentence before it, and ends the document. */
OKSA_API oksa_status oksa_next(oksa_parser* parser, const oksa_sentence** sentence);

/* ---- One word alone, with no parser ---- */

enum { OKSA_MOST_PIECES = 64, OKSA_MOST_LEMMAS = 8 };

typedef struct oksa_piece {
  oksa_string form; /* Bytes of the word. */
  oksa_string lemma;
  size_t start; /* From the start of the word, in the unit asked for. */
  size_t end;
} oksa_piece;

/* A result, which needs no setting up. Its strings lie in it, in the model or in the arguments, so it must not move,
 * and the next call with it must not be given them. An empty word has no pieces. */
typedef struct oksa_lookup {
  size_t count;
  oksa_string lemma;
  oksa_piece pieces[OKSA_MOST_PIECES];
  uint32_t memory[2816];
} oksa_lookup;

/* The word's morphs, which have no `lemma`. OKSA_ERROR_STAGE if the model has no morphs. */
OKSA_API oksa_status oksa_segment(const oksa_model* model, oksa_string word, uint32_t unit, oksa_lookup* result);

/* From 1 to `most` (at most OKSA_MOST_LEMMAS) likely lemmas, best first and without compound marks, as each piece's
 * `lemma`. OKSA_ERROR_STAGE if the model has no lemmas. */
OKSA_API oksa_status oksa_lemmas(const oksa_model* model, oksa_string word, size_t most, oksa_lookup* result);

/* The parts of a compound, or else the word as one part, and in `result->lemma` the whole lemma without marks. `lemma`
 * is the one that parsing gave the word, or empty for its likeliest. */
OKSA_API oksa_status oksa_parts(const oksa_model* model, oksa_string word, oksa_string lemma, uint32_t unit,
                                oksa_lookup* result);

/* ---- Step 3: write ---- */

enum { OKSA_WRITE_RANGES = 1, OKSA_WRITE_MORPHS = 2 };

/* Each writer puts one sentence in `buffer` and its length in `*size`. If that passes `capacity`, the status is
 * OKSA_ERROR_BUFFER and `*size` is a capacity that is enough. `flags` are OKSA_WRITE_ bits. */
typedef oksa_status (*oksa_writer)(const oksa_sentence* sentence, uint32_t flags, char* buffer, size_t capacity,
                                   size_t* size);

OKSA_API oksa_status oksa_write_conllu(const oksa_sentence* sentence, uint32_t flags, char* buffer, size_t capacity,
                                       size_t* size);
OKSA_API oksa_status oksa_write_json(const oksa_sentence* sentence, uint32_t flags, char* buffer, size_t capacity,
                                     size_t* size);
OKSA_API oksa_status oksa_write_horizontal(const oksa_sentence* sentence, uint32_t flags, char* buffer, size_t capacity,
                                           size_t* size);
OKSA_API oksa_status oksa_write_vertical(const oksa_sentence* sentence, uint32_t flags, char* buffer, size_t capacity,
                                         size_t* size);

/* Pictures of a sentence's arcs, labels, tags, lemmas and morphs; `flags` are not read. Each window is a picture of its
 * own, in which a head from another window is named by its id. With confidences, an arc below OKSA_UNSURE_BELOW is
 * marked. They use the end of `buffer` as working memory, so the capacity needed is more than the length. */
#define OKSA_UNSURE_BELOW 0.7F

/* One whole <svg> element on one line, which starts `<svg width="W" height="H"`, in whole pixels. */
OKSA_API oksa_status oksa_write_svg(const oksa_sentence* sentence, uint32_t flags, char* buffer, size_t capacity,
                                    size_t* size);
/* A tree for a terminal, with a row for each word. */
OKSA_API oksa_status oksa_write_text(const oksa_sentence* sentence, uint32_t flags, char* buffer, size_t capacity,
                                     size_t* size);

#ifdef __cplusplus
}
#endif

#endif
