// A text or given words, with a copy of their analysis that outlives the parser's.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory_resource>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "bindings/native/huge_pages.h"
#include "oksa.hpp"

namespace oksa::binding {

// One sentence, which is more than one window only past the model's word limit.
using Windows = std::span<const oksa_sentence>;

class Document {
 public:
  Document(Model model, std::string_view text);

  // Adds a sentence to a document with no text. The words' strings are copied.
  void add_sentence(std::span<const oksa_given_word> words);

  // Appends the sentences that are still to be analysed.
  void split(Parser& parser, std::vector<oksa_passage>& passages) const;

  // Copies the next window of the analysis.
  void keep(const oksa_sentence& window);

  [[nodiscard]] const Model& model() const { return model_; }
  [[nodiscard]] size_t sentence_count() const { return sentence_ends_.size(); }
  [[nodiscard]] size_t word_count() const { return word_count_; }
  [[nodiscard]] Windows windows() const { return windows_; }
  [[nodiscard]] Windows sentence(size_t index) const;

  // The text that spans count in: the caller's own, or the given tokens with spaces between them.
  [[nodiscard]] std::string text() const;

 private:
  template <class Item>
  std::span<Item> copy(std::span<const Item> items);
  oksa_string copy(oksa_string string);
  void keep_strings(oksa_word& word, std::span<oksa_morph> morphs);

  Model model_;  // Labels point into it.
  HugePages pages_;
  std::pmr::monotonic_buffer_resource memory_;
  oksa_string text_;
  std::vector<oksa_passage> given_;
  std::vector<oksa_sentence> windows_;
  std::vector<size_t> sentence_ends_;  // Indices into `windows_`.
  size_t word_count_ = 0;
};

// The sentence's own text, or its given tokens with their spaces.
std::string text_of(Windows sentence);

// `format` counts CoNLL-U, JSON, horizontal, vertical, text and SVG from 0.
std::string write(Windows windows, size_t format, uint32_t flags);

}  // namespace oksa::binding
