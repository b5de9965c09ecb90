#include "compiler/morphs/compounds.h"

#include <algorithm>
#include <bit>
#include <map>
#include <ranges>

#include "compiler/morphs/compound_classifier.h"
#include "compiler/morphs/compound_splitter.h"
#include "compiler/morphs/spelling.h"

namespace oksa::morphs {
namespace {

CompoundExample make_example(Speller& speller, const MarkedLemma& lemma, std::u32string_view marks) {
  const text::Spelling spelling = speller.spell(lemma.plain);
  CompoundExample example{.lemma = {std::from_range, spelling}, .marks = std::vector<uint8_t>(spelling.size())};
  for (const auto [offset, mark] : lemma.marks)
    if (const Cuts cut = cut_at(spelling, offset); cut != 0)
      example.marks[std::countr_zero(cut)] = static_cast<uint8_t>(marks.find(static_cast<char32_t>(mark)) + 1);
  return example;
}

// Where annotators differ, a lemma's commonest marking is learned.
std::vector<CompoundExample> marked_lemmas(Speller& speller, std::span<const corpus::Sentence> train,
                                           std::u32string_view marks) {
  std::map<std::string, std::map<std::string_view, CompoundExample>> markings;
  for (const corpus::Word& word : train | std::views::transform(&corpus::Sentence::words) | std::views::join) {
    if (word.lemma.empty()) continue;
    const MarkedLemma lemma = take_marks(word.lemma, word.form, marks);
    CompoundExample& example = markings[lemma.plain][word.lemma];
    if (example.count == 0) example = make_example(speller, lemma, marks);
    ++example.count;
  }
  std::vector<CompoundExample> examples;
  for (const auto& rivals : markings | std::views::values)
    examples.push_back(std::ranges::max(rivals | std::views::values, {}, &CompoundExample::count));
  return examples;
}

}  // namespace

std::unique_ptr<fb::CompoundsT> train_compounds(const text::Alphabet& alphabet, std::span<const corpus::Sentence> train,
                                                std::span<const WordCount> words, uint64_t seed, size_t most_bytes) {
  const std::u32string marks = find_marks(train);
  Speller speller(alphabet);
  if (!marks.empty())
    return train_compound_classifier(marked_lemmas(speller, train, marks), marks, words, seed, most_bytes);
  const std::vector<CompoundExample> examples = split_compounds(speller, train, words);
  if (examples.empty()) return nullptr;
  auto table = train_compound_classifier(examples, U"#", words, seed, most_bytes);
  table->unmarked = true;
  return table;
}

}  // namespace oksa::morphs
