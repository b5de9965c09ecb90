#include "runtime/pipeline/parser.h"

#include <algorithm>
#include <cstring>

#include "runtime/model/file.h"

namespace oksa::pipeline {
namespace {

const simd::KernelSet* find_kernels(const char* name) {
  for (size_t index = 0;; ++index) {
    const simd::KernelSet* const set = simd::supported_kernels(index);
    if (set == nullptr || name == nullptr || std::string_view(name) == set->name) return set;
  }
}

}  // namespace

std::expected<Setup, oksa_status> make_setup(const oksa_model* handle, const oksa_options* options) {
  oksa_options asked{};
  if (handle == nullptr || (options != nullptr && options->size < sizeof options->size)) {
    return std::unexpected(OKSA_ERROR_ARGUMENT);
  }
  if (options != nullptr) std::memcpy(&asked, options, std::min<size_t>(options->size, sizeof asked));
  if (asked.input > OKSA_INPUT_VERTICAL || asked.unit > OKSA_UNIT_UTF16) return std::unexpected(OKSA_ERROR_ARGUMENT);
  const fb::Model& model = model::root(handle);
  const uint32_t stages = model::stages_of(model);
  if ((asked.stages & ~stages) != 0) return std::unexpected(OKSA_ERROR_STAGE);
  const simd::KernelSet* const set = find_kernels(asked.kernels);
  if (set == nullptr) return std::unexpected(OKSA_ERROR_KERNELS);
  return Setup{.model = &model,
               .kernels = set->kernels,
               .rules = text::Rules(*model.text(), model.word_limit(), model.token_limit(),
                                    reinterpret_cast<const text::Lexicon*>(asked.lexicon)),
               .input = static_cast<text::Input>(asked.input),
               .stages = asked.stages != 0 ? asked.stages : stages,
               .unit = asked.unit,
               .confidence = asked.confidence != 0,
               .batch_slots = size_t{model.word_limit()} + 1,
               .rows_at_once = 2};
}

Setup grown_to(Setup setup, size_t bytes) {
  constexpr size_t longest_batch = 3;  // In windows of the greatest length.
  constexpr size_t most_cached_words = 4096;
  const auto grow = [&](size_t Setup::* field, size_t value) {
    Setup larger = setup;
    larger.*field = value;
    if (arena_size(larger) <= bytes) setup = larger;
  };
  grow(&Setup::rows_at_once, network::Multiplier::most_rows);
  grow(&Setup::batch_slots, longest_batch * setup.batch_slots);
  const size_t spare = bytes - std::min(bytes, arena_size(setup) + (2 * Arena::alignment));
  setup.cached_words = std::min(most_cached_words, spare / Describer::bytes_a_cached_word(*setup.model));
  return setup;
}

size_t arena_size(const Setup& setup) {
  Arena arena;
  arena.take<Parser>(1);
  const Parser counted(setup, arena);
  return arena.used() + Arena::alignment - 1;
}

Parser::Parser(const Setup& setup, Arena& arena)
    : setup_(setup),
      source_(setup_),
      describer_(setup_, arena),
      batch_(setup_, describer_, arena),
      layout_(setup_, describer_, arena) {
  if (setup_.wants_network()) annotator_.emplace(setup_, describer_, batch_, arena);
}

void Parser::reset() {
  source_.reset();
  batch_.clear();
  is_mid_chunk_ = false;
}

oksa_status Parser::feed(std::string_view chunk, text::Feed kind) {
  if (is_mid_chunk_) return OKSA_ERROR_ARGUMENT;
  const oksa_status status = source_.feed(chunk, kind);
  batch_.clear();
  is_mid_chunk_ = status == OKSA_OK && kind != text::Feed::end;
  return status;
}

void Parser::submit(std::span<const oksa_passage> passages) {
  reset();
  source_.submit(passages);
}

oksa_status Parser::next(const oksa_sentence*& sentence) {
  if (next_window_ >= batch_.windows().size()) {
    next_window_ = 0;
    const Outcome outcome = batch_.fill(source_);
    if (outcome.status != OKSA_OK) return record(outcome);
    if (annotator_) annotator_->encode();
  }
  const Window& window = batch_.windows()[next_window_++];
  const std::span<oksa_word> words = layout_.lay_out(window, batch_.words(window));
  if (annotator_) annotator_->annotate(window, words);
  if (window.continues || window.words_before > 0) layout_.close_invisible_gaps();
  sentence = &layout_.sentence();
  return OKSA_OK;
}

oksa_status Parser::record(Outcome outcome) {
  if (outcome.status != OKSA_OK) is_mid_chunk_ = false;
  error_position_ = outcome.position;
  return outcome.status;
}

}  // namespace oksa::pipeline
