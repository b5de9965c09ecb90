#include "compiler/morphs/default_segmenter.h"

#include <algorithm>
#include <unordered_set>

#include "compiler/morphs/baseline.h"
#include "compiler/morphs/lexicon.h"
#include "compiler/text/unicode.h"

namespace oksa::morphs {

std::unique_ptr<fb::SegmenterT> train_default_segmenter(std::span<const WordCount> words, uint64_t seed,
                                                        size_t most_bytes) {
  const auto is_letter = [](char32_t character) { return text::is_letter(text::kind_of(character)); };
  std::unordered_set<std::u32string_view> seen;
  std::vector<Analysis> types;
  for (const WordCount& word : words)
    if (std::ranges::any_of(word.word, is_letter) && seen.insert(word.word).second)
      types.push_back({.word = word.word});
  const BaselineOptions options{.seed = seed};
  return compile_lexicon(train_productive_baseline(std::move(types), options).analyses, options.forced, most_bytes);
}

}  // namespace oksa::morphs
