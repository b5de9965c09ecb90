#include "compiler/lemmas/exceptions.h"

#include <algorithm>
#include <map>
#include <ranges>
#include <string>
#include <unordered_map>

#include "compiler/commonest.h"
#include "compiler/model/tables.h"
#include "compiler/morphs/spelling.h"
#include "runtime/lemmas/lemmatizer.h"

namespace oksa::lemmas {
namespace {

constexpr size_t bytes_an_entry = 8;
constexpr size_t bytes_a_string = 4;

struct Evidence {
  std::map<std::string, size_t> lemmas;
  size_t right = 0;
};

std::unordered_map<uint32_t, Evidence> gather(const text::Alphabet& alphabet, std::span<const corpus::Sentence> gold,
                                              std::span<const corpus::Sentence> predicted) {
  morphs::Speller speller(alphabet);
  std::unordered_map<uint32_t, Evidence> evidence;
  for (const auto& [sentence, analysed] : std::views::zip(gold, predicted)) {
    for (const auto& [word, found] : std::views::zip(sentence.words, analysed.words)) {
      const auto is_control = [](char byte) { return static_cast<uint8_t>(byte) < ' '; };
      if (word.lemma.empty() || word.lemma.size() > longest_lemma || std::ranges::any_of(word.lemma, is_control))
        continue;
      Evidence& entry = evidence[exception_key(speller.spell(word.form), word.upos)];
      ++entry.lemmas[word.lemma];
      entry.right += word.lemma == found.lemma ? 1 : 0;
    }
  }
  return evidence;
}

}  // namespace

void add_exceptions(const text::Alphabet& alphabet, std::span<const corpus::Sentence> gold,
                    std::span<const corpus::Sentence> predicted, size_t most_bytes, fb::LemmasT& lemmas) {
  const auto evidence = gather(alphabet, gold, predicted);
  const auto likeliest = [&](uint32_t key) {
    return *std::ranges::max_element(evidence.at(key).lemmas, {}, [](const auto& entry) { return entry.second; });
  };
  std::map<uint32_t, size_t> gains;
  for (const auto& [key, entry] : evidence) {
    if (const size_t count = likeliest(key).second; count > entry.right) gains[key] = count - entry.right;
  }
  std::map<uint32_t, uint16_t> entries;
  std::map<std::string, uint16_t> numbers;
  std::vector<std::string> strings;
  size_t bytes = 0;
  for (const uint32_t key : commonest(gains, KeyTable::missing)) {
    const std::string lemma = likeliest(key).first;
    bytes += bytes_an_entry + (numbers.contains(lemma) ? 0 : bytes_a_string + lemma.size());
    if (bytes > most_bytes) break;
    if (numbers.emplace(lemma, strings.size()).second) strings.push_back(lemma);
    entries[key] = numbers.at(lemma);
  }
  lemmas.exceptions = make_key_table(entries);
  lemmas.exception_lemmas = make_strings(strings);
}

}  // namespace oksa::lemmas
