// A batch's sentences, laid out step by step so that each LSTM step reads adjacent rows.
#pragma once

#include <span>
#include <vector>

#include "compiler/network/examples.h"

namespace oksa::network {

// A sentence as it is shown this time.
struct Shown {
  std::span<const Word> words;
  Lettering lettering = Lettering::as_written;
  bool shows_upos = false;
};

class Packing {
 public:
  // The sentences come longest first.
  explicit Packing(std::span<const Shown> sentences) : sentences_(sentences) {
    starts_.push_back(0);
    for (size_t position = 0, active = sentences.size(); position <= sentences.front().words.size(); ++position) {
      while (sentences[active - 1].words.size() < position) --active;
      starts_.push_back(starts_.back() + active);
    }
  }

  [[nodiscard]] std::span<const Shown> sentences() const { return sentences_; }
  [[nodiscard]] size_t slots() const { return starts_.back(); }
  [[nodiscard]] size_t positions() const { return starts_.size() - 1; }

  // Position 0 is the root, so the roots are the first slots.
  [[nodiscard]] size_t slot(size_t sentence, size_t position) const { return starts_[position] + sentence; }
  [[nodiscard]] size_t active(size_t position) const {
    return position < positions() ? starts_[position + 1] - starts_[position] : 0;
  }

  // Calls `visit(sentence, position, word)` in the order of the slots.
  void for_each_word(const auto& visit) const {
    for (size_t position = 1; position < positions(); ++position) {
      for (size_t sentence = 0; sentence < active(position); ++sentence) {
        visit(sentence, position, sentences_[sentence].words[position - 1]);
      }
    }
  }

 private:
  std::span<const Shown> sentences_;
  std::vector<size_t> starts_;
};

}  // namespace oksa::network
