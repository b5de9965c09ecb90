#include "compiler/morphs/word_list.h"

#include "compiler/morphs/formats.h"

namespace oksa::morphs {

std::vector<WordCount> read_word_list(const std::filesystem::path& path, const text::Alphabet& alphabet) {
  std::vector<WordCount> words;
  for (Analysis& word : read_words(Records(path), alphabet).words)
    words.push_back({.word = std::move(word.word), .count = word.count});
  return words;
}

}  // namespace oksa::morphs
