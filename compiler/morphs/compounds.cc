#include "compiler/morphs/compounds.h"

#include <algorithm>
#include <bit>
#include <map>
#include <ranges>

#include "compiler/morphs/compound_classifier.h"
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

}  // namespace

std::unique_ptr<fb::CompoundsT> train_compounds(const text::Alphabet& alphabet, std::span<const corpus::Sentence> train,
                                                std::span<const WordCount> words, uint64_t seed, size_t most_bytes) {
  const std::u32string marks = find_marks(train);
  if (marks.empty()) return nullptr;
  Speller speller(alphabet);
  // Where annotators differ, a lemma's commonest marking is learned.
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
  return train_compound_classifier(examples, marks, words, seed, most_bytes);
}

}  // namespace oksa::morphs
