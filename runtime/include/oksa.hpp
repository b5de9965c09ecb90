// Ownership, exceptions and ranges over oksa.h, for C++20 and later.
//
//   oksa::Parser parser(oksa::Model::from_file("fi.oksa"));
//   for (const oksa_sentence& sentence : parser.parse("Kissa istuu talossani.")) {
//     for (const oksa_word& word : oksa::words(sentence)) std::cout << oksa::view(word.lemma) << '\n';
//   }
#pragma once

#include <algorithm>
#include <cerrno>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <iterator>
#include <memory>
#include <new>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>
#include <vector>

#include "oksa.h"

namespace oksa {

class Failure : public std::runtime_error {
 public:
  explicit Failure(oksa_status code, uint64_t where = 0)
      : std::runtime_error(oksa_status_message(code)), status(code), position(where) {}

  oksa_status status;
  uint64_t position;  // See oksa_error_position; for a lexicon, the line.
};

inline void check(oksa_status status) {
  if (status != OKSA_OK) throw Failure(status);
}

inline std::string_view view(oksa_string string) { return {string.data, string.size}; }
inline oksa_string string_of(std::string_view text) { return {text.data(), text.size()}; }
inline std::span<const oksa_token> tokens(const oksa_sentence& sentence) {
  return {sentence.tokens, sentence.token_count};
}
inline std::span<const oksa_word> words(const oksa_sentence& sentence) { return {sentence.words, sentence.word_count}; }
inline std::span<const oksa_morph> word_morphs(const oksa_word& word) { return {word.morphs, word.morph_count}; }

struct Compound {
  struct Part {
    std::string form;
    std::string lemma;
    uint64_t start;
    uint64_t end;
  };

  std::string lemma;  // Without the treebank's marks.
  std::vector<Part> parts;
};

// Copies share the bytes, and may be used by any thread.
class Model {
 public:
  // The bytes are read in place, and must outlive the model unless `owner` keeps them.
  explicit Model(std::span<const std::byte> bytes, std::shared_ptr<const void> owner = {})
      : bytes_(bytes), owner_(std::move(owner)) {
    check(oksa_model_open(bytes.data(), bytes.size(), &handle_));
  }

  static Model copy_of(std::span<const std::byte> bytes) {
    const auto memory = allocate(bytes.size());
    std::ranges::copy(bytes, memory.get());
    return Model({memory.get(), bytes.size()}, memory);
  }

  // Throws std::system_error if the file cannot be read.
  static Model from_file(const std::filesystem::path& path) {
    const auto size =
        static_cast<size_t>(std::min<uintmax_t>(std::filesystem::file_size(path), OKSA_LARGEST_MODEL + 1));
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(path.string().c_str(), "rb"), std::fclose);
    if (!file) throw std::system_error(errno, std::generic_category(), path.string());
    const auto memory = allocate(size);
    return Model({memory.get(), std::fread(memory.get(), 1, size, file.get())}, memory);
  }

  [[nodiscard]] const oksa_model* handle() const { return handle_; }
  [[nodiscard]] std::span<const std::byte> bytes() const { return bytes_; }
  [[nodiscard]] oksa_model_info info() const {
    oksa_model_info info{};
    info.size = sizeof info;
    check(oksa_model_describe(handle_, &info));
    return info;
  }

  // The morphs of a word alone, as views of it.
  [[nodiscard]] std::vector<std::string_view> segment(std::string_view word) const {
    oksa_lookup found;
    check(oksa_segment(handle_, string_of(word), OKSA_UNIT_BYTES, &found));
    std::vector<std::string_view> forms;
    forms.reserve(found.count);
    for (const oksa_piece& piece : std::span(found.pieces, found.count)) forms.push_back(view(piece.form));
    return forms;
  }

  // The likeliest lemmas of a word alone, best first and without compound marks.
  [[nodiscard]] std::vector<std::string> lemmas(std::string_view word, size_t most = 3) const {
    oksa_lookup found;
    check(oksa_lemmas(handle_, string_of(word), most, &found));
    std::vector<std::string> ranked;
    ranked.reserve(found.count);
    for (const oksa_piece& piece : std::span(found.pieces, found.count)) ranked.emplace_back(view(piece.lemma));
    return ranked;
  }

  // Splits a word alone by its likeliest lemma. The spans index the word.
  [[nodiscard]] Compound parts(std::string_view word, uint32_t unit = OKSA_UNIT_BYTES) const {
    return split(string_of(word), {}, unit);
  }

  // Splits a parsed word by its own lemma. `unit` is its parser's, and the spans index its document. If the text does
  // not spell the word out, every part has the word's span.
  [[nodiscard]] Compound parts(const oksa_word& word, uint32_t unit = OKSA_UNIT_BYTES) const {
    Compound compound = split(word.form, word.lemma, unit);
    const bool is_spelt_out = !compound.parts.empty() && compound.parts.back().end == word.end - word.start;
    for (Compound::Part& part : compound.parts) {
      part.end = is_spelt_out ? word.start + part.end : word.end;
      part.start = is_spelt_out ? word.start + part.start : word.start;
    }
    return compound;
  }

 private:
  [[nodiscard]] Compound split(oksa_string form, oksa_string lemma, uint32_t unit) const {
    oksa_lookup found;
    check(oksa_parts(handle_, form, lemma, unit, &found));
    Compound compound{std::string(view(found.lemma)), {}};
    for (const oksa_piece& piece : std::span(found.pieces, found.count)) {
      compound.parts.push_back({std::string(view(piece.form)), std::string(view(piece.lemma)), piece.start, piece.end});
    }
    return compound;
  }

  static std::shared_ptr<std::byte> allocate(size_t size) {
    constexpr std::align_val_t cache_line{64};
    return {static_cast<std::byte*>(::operator new(size, cache_line)),
            [=](std::byte* memory) { ::operator delete(memory, cache_line); }};
  }

  std::span<const std::byte> bytes_;
  std::shared_ptr<const void> owner_;
  const oksa_model* handle_ = nullptr;
};

// Must outlive the parsers that use it.
class Lexicon {
 public:
  Lexicon(const Model& model, std::string_view text) : model_(model), text_(text.begin(), text.end()) {
    size_t size = 0;
    check(oksa_lexicon_size(text_.data(), text_.size(), &size));
    memory_ = std::make_unique_for_overwrite<std::byte[]>(size);  // NOLINT(*-c-arrays)
    size_t line = 0;
    const oksa_status status =
        oksa_lexicon_init(model.handle(), text_.data(), text_.size(), memory_.get(), size, &handle_, &line);
    if (status != OKSA_OK) throw Failure(status, line);
  }

  [[nodiscard]] const oksa_lexicon* handle() const { return handle_; }

 private:
  Model model_;
  std::vector<char> text_;
  std::unique_ptr<std::byte[]> memory_;  // NOLINT(*-c-arrays)
  const oksa_lexicon* handle_ = nullptr;
};

// The sentences of what a parser was given. Each is valid until the next is taken.
class Sentences {
 public:
  class Iterator {
   public:
    using value_type = oksa_sentence;
    using difference_type = std::ptrdiff_t;

    explicit Iterator(oksa_parser* parser) : parser_(parser) { ++*this; }

    const oksa_sentence& operator*() const { return *sentence_; }
    bool operator==(std::default_sentinel_t /*end*/) const { return sentence_ == nullptr; }
    void operator++(int) { ++*this; }
    Iterator& operator++() {
      sentence_ = nullptr;
      const oksa_status status = oksa_next(parser_, &sentence_);
      if (status > OKSA_NEED_TEXT) throw Failure(status, oksa_error_position(parser_));
      return *this;
    }

   private:
    oksa_parser* parser_;
    const oksa_sentence* sentence_ = nullptr;
  };

  explicit Sentences(oksa_parser* parser) : parser_(parser) {}

  [[nodiscard]] Iterator begin() const { return Iterator(parser_); }
  [[nodiscard]] static std::default_sentinel_t end() { return {}; }

 private:
  oksa_parser* parser_;
};

// Belongs to one thread at a time.
class Parser {
 public:
  // `options.size` is filled in. An `arena_size` of 0 is the fastest.
  explicit Parser(Model model, oksa_options options = {}, size_t arena_size = 0) : model_(std::move(model)) {
    options.size = sizeof options;
    if (arena_size == 0) check(oksa_arena_size(model_.handle(), &options, nullptr, &arena_size));
    arena_ = std::make_unique_for_overwrite<std::byte[]>(arena_size);  // NOLINT(*-c-arrays)
    check(oksa_parser_init(model_.handle(), &options, arena_.get(), arena_size, &handle_));
  }

  // The text, or the passages, must outlive the loop over the sentences.
  Sentences parse(std::string_view text) {
    check(oksa_reset(handle_));
    check(oksa_feed(handle_, text.data(), text.size(), OKSA_FEED_END));
    return Sentences(handle_);
  }
  Sentences parse(std::span<const oksa_passage> passages) {
    check(oksa_submit(handle_, passages.data(), passages.size()));
    return Sentences(handle_);
  }

  [[nodiscard]] oksa_parser* handle() const { return handle_; }

 private:
  Model model_;
  std::unique_ptr<std::byte[]> arena_;  // NOLINT(*-c-arrays)
  oksa_parser* handle_ = nullptr;
};

// Appends a sentence to `out` in a writer's format.
inline void write(const oksa_sentence& sentence, std::string& out, oksa_writer writer = oksa_write_conllu,
                  uint32_t flags = 0) {
  constexpr size_t usual_bytes_a_word = 160;
  const size_t start = out.size();
  size_t size = (sentence.word_count + 1) * usual_bytes_a_word;
  oksa_status status = OKSA_ERROR_BUFFER;
  while (status == OKSA_ERROR_BUFFER) {
    out.resize(start + size);
    status = writer(&sentence, flags, out.data() + start, size, &size);
  }
  out.resize(status == OKSA_OK ? start + size : start);
  check(status);
}

}  // namespace oksa
