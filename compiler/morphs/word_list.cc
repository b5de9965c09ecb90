#include "compiler/morphs/word_list.h"

#include <format>
#include <unordered_map>

#include "compiler/error.h"
#include "compiler/morphs/records.h"
#include "compiler/morphs/spelling.h"

namespace oksa::morphs {

std::vector<WordCount> read_word_list(const std::filesystem::path& path, const text::Alphabet& alphabet) {
  constexpr std::string_view shape = "`COUNT WORD` or one word";
  Speller speller(alphabet);
  std::vector<WordCount> words;
  std::unordered_map<std::u32string, size_t> places;
  Records(path).for_each([&](Fields fields) {
    if (fields.size() > 2) throw Error(std::format("the line has {} fields; it must be {}", fields.size(), shape));
    const uint64_t count = fields.size() == 2 ? parse_count(fields.front(), shape) : 1;
    const auto [place, is_new] = places.emplace(speller.fold(fields.back()), words.size());
    if (is_new) words.push_back({.word = place->first, .count = 0});
    words[place->second].count += count;
  });
  return words;
}

}  // namespace oksa::morphs
