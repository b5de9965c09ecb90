// The functions of oksa.h, but for the writers: each checks its arguments and calls one part of the runtime.
#include <algorithm>
#include <memory>

#include "oksa.h"
#include "runtime/model/file.h"
#include "runtime/pipeline/parser.h"
#include "runtime/text/lexicon.h"
#include "runtime/utf8.h"

using oksa::pipeline::Parser;
using oksa::pipeline::string_of;

namespace {

constexpr size_t default_arena_bytes = 1'000'000;

Parser& parser_of(oksa_parser* handle) { return *reinterpret_cast<Parser*>(handle); }
const Parser& parser_of(const oksa_parser* handle) { return *reinterpret_cast<const Parser*>(handle); }

bool is_range(const void* data, size_t size) { return data != nullptr || size == 0; }

}  // namespace

const char* oksa_status_message(oksa_status status) {
  switch (status) {
    case OKSA_OK:
      return "no error";
    case OKSA_DONE:
      return "no sentence is left";
    case OKSA_NEED_TEXT:
      return "more text is needed";
    case OKSA_ERROR_ARGUMENT:
      return "an argument is null or out of range, or the call is out of turn";
    case OKSA_ERROR_NOT_A_MODEL:
      return "not an Oksa model";
    case OKSA_ERROR_MODEL_VERSION:
      return "the model has a newer format; upgrade Oksa";
    case OKSA_ERROR_MODEL_DAMAGED:
      return "the model is truncated or damaged; get a new copy";
    case OKSA_ERROR_MODEL_FEATURE:
      return "the model needs a feature that this build of Oksa lacks";
    case OKSA_ERROR_ALIGNMENT:
      return "the model's bytes must be aligned to 4";
    case OKSA_ERROR_ARENA:
      return "the memory given is too small";
    case OKSA_ERROR_BUFFER:
      return "the output buffer is too small";
    case OKSA_ERROR_KERNELS:
      return "this processor has no such kernel set";
    case OKSA_ERROR_STAGE:
      return "the model lacks a stage that is needed";
    case OKSA_ERROR_UTF8:
      return "the text is not valid UTF-8";
    case OKSA_ERROR_LEXICON:
      return "a lexicon line must be FORM, ABBR. or FORM -> LEMMA, with one lemma a form and at most 255 bytes in each";
    case OKSA_ERROR_GIVEN_FORM:
      return "a given word is empty, is not UTF-8, holds a tab or a line break, or does not fit its token";
    case OKSA_ERROR_GIVEN_HEAD:
      return "a given head is not a word of the sentence";
    case OKSA_ERROR_GIVEN_ROOT:
      return "the given heads and relations do not allow exactly one root";
    case OKSA_ERROR_GIVEN_CYCLE:
      return "the given heads form a cycle";
    case OKSA_ERROR_GIVEN_LENGTH:
      return "the sentence is too long to be parsed around given heads; split it";
  }
  return "unknown status";
}

oksa_status oksa_model_open(const void* bytes, size_t size, const oksa_model** model) {
  if (!is_range(bytes, size) || model == nullptr) return OKSA_ERROR_ARGUMENT;
  const oksa_status status = oksa::model::check({static_cast<const std::byte*>(bytes), size});
  *model = status == OKSA_OK ? static_cast<const oksa_model*>(bytes) : nullptr;
  return status;
}

oksa_status oksa_model_describe(const oksa_model* model, oksa_model_info* info) {
  if (model == nullptr || info == nullptr || info->size < sizeof *info) return OKSA_ERROR_ARGUMENT;
  const oksa::fb::Model& root = oksa::model::root(model);
  *info = {.size = sizeof *info,
           .stages = oksa::model::stages_of(root),
           .word_limit = root.word_limit(),
           .token_limit = root.token_limit(),
           .language = string_of(root.language()->string_view()),
           .licence = string_of(root.licence()->string_view()),
           .credit = string_of(root.credit()->string_view())};
  return OKSA_OK;
}

oksa_status oksa_lexicon_size(const char* text, size_t size, size_t* memory_size) {
  if (!is_range(text, size) || memory_size == nullptr) return OKSA_ERROR_ARGUMENT;
  *memory_size = oksa::text::Lexicon::memory_size({text, size});
  return OKSA_OK;
}

oksa_status oksa_lexicon_init(const oksa_model* model, const char* text, size_t size, void* memory, size_t memory_size,
                              const oksa_lexicon** lexicon, size_t* error_line) {
  if (model == nullptr || !is_range(text, size) || memory == nullptr || lexicon == nullptr || error_line == nullptr) {
    return OKSA_ERROR_ARGUMENT;
  }
  if (const size_t valid = oksa::utf8::valid_prefix({text, size}); valid < size) {
    *error_line = static_cast<size_t>(std::count(text, text + valid, '\n')) + 1;
    return OKSA_ERROR_UTF8;
  }
  if (memory_size < oksa::text::Lexicon::memory_size({text, size})) return OKSA_ERROR_ARENA;
  const oksa::text::Alphabet alphabet(*oksa::model::root(model).text()->alphabet());
  const auto built = oksa::text::Lexicon::build(alphabet, {text, size}, {static_cast<std::byte*>(memory), memory_size});
  *lexicon = built ? reinterpret_cast<const oksa_lexicon*>(*built) : nullptr;
  *error_line = built ? 0 : built.error();
  return built ? OKSA_OK : OKSA_ERROR_LEXICON;
}

const char* oksa_kernels(size_t index) {
  const oksa::simd::KernelSet* const set = oksa::simd::supported_kernels(index);
  return set != nullptr ? set->name : nullptr;
}

oksa_status oksa_arena_size(const oksa_model* model, const oksa_options* options, size_t* least, size_t* best) {
  const auto setup = oksa::pipeline::make_setup(model, options);
  if (!setup) return setup.error();
  if (least != nullptr) *least = arena_size(*setup);
  if (best != nullptr) *best = arena_size(grown_to(*setup, default_arena_bytes));
  return OKSA_OK;
}

oksa_status oksa_parser_init(const oksa_model* model, const oksa_options* options, void* arena, size_t arena_size,
                             oksa_parser** parser) {
  if (arena == nullptr || parser == nullptr) return OKSA_ERROR_ARGUMENT;
  const auto setup = oksa::pipeline::make_setup(model, options);
  if (!setup) return setup.error();
  if (arena_size < oksa::pipeline::arena_size(*setup)) return OKSA_ERROR_ARENA;
  const size_t padding = -reinterpret_cast<uintptr_t>(arena) % oksa::Arena::alignment;
  oksa::Arena memory(static_cast<std::byte*>(arena) + padding);
  auto* const place = memory.take<Parser>(1);
  *parser = reinterpret_cast<oksa_parser*>(std::construct_at(place, grown_to(*setup, arena_size), memory));
  return OKSA_OK;
}

oksa_status oksa_reset(oksa_parser* parser) {
  if (parser == nullptr) return OKSA_ERROR_ARGUMENT;
  parser_of(parser).reset();
  return OKSA_OK;
}

uint64_t oksa_error_position(const oksa_parser* parser) {
  return parser != nullptr ? parser_of(parser).error_position() : 0;
}

oksa_status oksa_feed(oksa_parser* parser, const char* text, size_t size, oksa_feed_kind kind) {
  if (parser == nullptr || !is_range(text, size) || kind > OKSA_FEED_PAUSE) return OKSA_ERROR_ARGUMENT;
  return parser_of(parser).feed({text, size}, static_cast<oksa::text::Feed>(kind));
}

size_t oksa_pending(const oksa_parser* parser) { return parser != nullptr ? parser_of(parser).pending() : 0; }

oksa_status oksa_split(oksa_parser* parser, oksa_passage* passage) {
  return parser != nullptr && passage != nullptr ? parser_of(parser).split(*passage) : OKSA_ERROR_ARGUMENT;
}

oksa_status oksa_submit(oksa_parser* parser, const oksa_passage* passages, size_t count) {
  if (parser == nullptr || !is_range(passages, count)) return OKSA_ERROR_ARGUMENT;
  parser_of(parser).submit({passages, count});
  return OKSA_OK;
}

oksa_status oksa_next(oksa_parser* parser, const oksa_sentence** sentence) {
  return parser != nullptr && sentence != nullptr ? parser_of(parser).next(*sentence) : OKSA_ERROR_ARGUMENT;
}
