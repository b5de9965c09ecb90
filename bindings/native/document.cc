#include "bindings/native/document.h"

#include <algorithm>
#include <array>
#include <functional>
#include <memory>
#include <stdexcept>
#include <utility>

namespace oksa::binding {
namespace {

// Enough that a short text needs one allocation.
size_t first_block_bytes(std::string_view text) {
  constexpr size_t usual_bytes_a_text_byte = 40;
  return std::clamp<size_t>(text.size() * usual_bytes_a_text_byte, 1024, size_t{1} << 20);
}

bool contains(oksa_string whole, oksa_string part) {
  return std::less_equal<>()(whole.data, part.data) && std::less<>()(part.data, whole.data + whole.size);
}

void append_tokens(Windows windows, std::string& out) {
  for (const oksa_sentence& window : windows) {
    for (const oksa_token& token : tokens(window)) out.append(view(token.form)).append(view(token.spaces_after));
  }
  if (!windows.empty()) out.resize(out.size() - tokens(windows.back()).back().spaces_after.size);
}

}  // namespace

template <class Item>
std::span<Item> Document::copy(std::span<const Item> items) {
  if (items.empty()) return {};
  auto* const place = static_cast<Item*>(memory_.allocate(items.size_bytes(), alignof(Item)));
  std::uninitialized_copy(items.begin(), items.end(), place);
  return {place, items.size()};
}

oksa_string Document::copy(oksa_string string) {
  return {copy(std::span(string.data, string.size)).data(), string.size};
}

Document::Document(Model model, std::string_view text)
    : model_(std::move(model)), memory_(first_block_bytes(text), &pages_), text_(copy(string_of(text))) {}

void Document::add_sentence(std::span<const oksa_given_word> words) {
  const size_t number = given_.size() + 1;
  if (words.empty()) throw std::invalid_argument("sentence " + std::to_string(number) + " has no words");
  const std::span<oksa_given_word> copies = copy(words);
  for (oksa_given_word& word : copies) {
    for (oksa_string* column :
         {&word.form, &word.lemma, &word.upos, &word.xpos, &word.feats, &word.deprel, &word.token}) {
      *column = copy(*column);
    }
  }
  given_.push_back({.words = copies.data(), .word_count = copies.size(), .number = number});
}

void Document::split(Parser& parser, std::vector<oksa_passage>& passages) const {
  passages.insert(passages.end(), given_.begin(), given_.end());
  if (text_.size == 0) return;
  parser.parse(view(text_));
  oksa_passage passage{};
  for (oksa_status status; (status = oksa_split(parser.handle(), &passage)) != OKSA_DONE;) {
    check(status);
    passages.push_back(passage);
  }
}

void Document::keep(const oksa_sentence& window) {
  const std::span<oksa_token> own_tokens = copy(tokens(window));
  const std::span<oksa_word> own_words = copy(words(window));
  // Each given sentence is counted from 0 by the runtime, but here it follows the one before.
  uint64_t offset = 0;
  if (!given_.empty() && !sentence_ends_.empty()) {
    const oksa_token& last = tokens(windows_[sentence_ends_.back() - 1]).back();
    offset = last.end + last.spaces_after.size;
  }
  const auto shift = [offset](auto& item) {
    item.start += offset;
    item.end += offset;
  };
  std::ranges::for_each(own_tokens, shift);
  for (oksa_word& word : own_words) {
    shift(word);
    const std::span<oksa_morph> morphs = copy(word_morphs(word));
    std::ranges::for_each(morphs, shift);
    keep_strings(word, morphs);
  }
  oksa_sentence& kept = windows_.emplace_back(window);
  kept.tokens = own_tokens.data();
  kept.words = own_words.data();
  kept.passage = copy(std::span(window.passage, 1)).data();
  word_count_ += window.word_count;
  if (!window.continues) sentence_ends_.push_back(windows_.size());
}

// Only a lemma, and the form of a word that its token does not spell out, can be in the parser's arena.
void Document::keep_strings(oksa_word& word, std::span<oksa_morph> morphs) {
  word.morphs = morphs.data();
  if (!contains(text_, word.lemma)) word.lemma = copy(word.lemma);
  if (contains(text_, word.form)) return;
  const oksa_string form = copy(word.form);
  for (oksa_morph& morph : morphs) morph.form.data = form.data + (morph.form.data - word.form.data);
  word.form = form;
}

Windows Document::sentence(size_t index) const {
  const size_t first = index == 0 ? 0 : sentence_ends_[index - 1];
  return windows().subspan(first, sentence_ends_[index] - first);
}

std::string Document::text() const {
  std::string text(view(text_));
  if (!given_.empty()) append_tokens(windows_, text);
  return text;
}

std::string text_of(Windows sentence) {
  std::string text;
  append_tokens(sentence, text);
  return text;
}

std::string write(Windows windows, size_t format, uint32_t flags) {
  constexpr std::array<oksa_writer, 6> writers{oksa_write_conllu,   oksa_write_json, oksa_write_horizontal,
                                               oksa_write_vertical, oksa_write_text, oksa_write_svg};
  const oksa_writer writer = writers.at(format);
  constexpr size_t usual_bytes_a_word = 100;
  size_t word_count = 0;
  for (const oksa_sentence& window : windows) word_count += window.word_count;
  std::string out;
  out.reserve(word_count * usual_bytes_a_word);
  prefer_huge_pages(out.data(), out.capacity());
  for (const oksa_sentence& window : windows) oksa::write(window, out, writer, flags);
  return out;
}

}  // namespace oksa::binding
