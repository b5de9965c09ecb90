// The buffer that a picture is drawn in. Its end holds the layout's working memory, so that no picture allocates.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string_view>

#include "oksa.h"

namespace oksa::pictures {

// Counts every byte, and keeps those that fit.
class Canvas {
 public:
  explicit Canvas(std::span<char> room) : room_(room) {}

  void put(std::string_view bytes);
  void put(uint64_t number);
  void character(char32_t code);
  void text(oksa_string text);    // For a terminal.
  void markup(oksa_string text);  // For XML.

  void add(const auto&... pieces) { (put(pieces), ...); }

  [[nodiscard]] uint64_t size() const { return size_; }

 private:
  std::span<char> room_;
  uint64_t size_ = 0;
};

// The index of a word's head, if that is in this window.
inline std::optional<uint32_t> head_index(const oksa_sentence& sentence, size_t index) {
  const oksa_word& word = sentence.words[index];
  const uint32_t head = word.head - sentence.words[0].id;
  if (word.deprel.size == 0 || word.head == 0 || head >= sentence.word_count || head == index) return std::nullopt;
  return head;
}

inline bool is_unsure(const oksa_sentence& sentence, const oksa_word& word) {
  return sentence.has_confidence && word.deprel.size > 0 && word.head_confidence < OKSA_UNSURE_BELOW;
}

// The bytes of all the strings that a picture can show, with one more for each morph.
uint64_t shown_bytes(const oksa_sentence& sentence);

// Does what oksa.h says of a writer, given `draw(places, canvas)`, which gets a zeroed Place for each word.
// `most_bytes()` bounds the picture's size, for a buffer in which it cannot even be laid out.
template <typename Place>
oksa_status draw_in(const oksa_sentence* sentence, char* buffer, size_t capacity, size_t* size, auto most_bytes,
                    auto draw) {
  if (sentence == nullptr || sentence->word_count == 0 || size == nullptr) return OKSA_ERROR_ARGUMENT;
  if (buffer == nullptr && capacity > 0) return OKSA_ERROR_ARGUMENT;
  const size_t count = sentence->word_count;
  const uint64_t working_bytes = uint64_t{count} * sizeof(Place) + alignof(Place);
  const auto refuse = [&](uint64_t bytes) {
    *size = bytes + working_bytes < SIZE_MAX ? static_cast<size_t>(bytes + working_bytes) : SIZE_MAX;
    return OKSA_ERROR_BUFFER;
  };
  if (working_bytes > capacity) return refuse(most_bytes());
  const auto room = static_cast<size_t>(capacity - working_bytes);
  const size_t padding = -reinterpret_cast<uintptr_t>(buffer + room) % alignof(Place);
  const std::span<Place> places(reinterpret_cast<Place*>(buffer + room + padding), count);
  std::uninitialized_value_construct(places.begin(), places.end());
  Canvas canvas({buffer, room});
  draw(places, canvas);
  if (canvas.size() > room) return refuse(canvas.size());
  *size = static_cast<size_t>(canvas.size());
  return OKSA_OK;
}

}  // namespace oksa::pictures
