#include "tests/morphs/language.h"

#include <unistd.h>

#include <set>

#include "compiler/io/files.h"
#include "compiler/model/tables.h"
#include "compiler/model/writer.h"
#include "compiler/morphs/evaluation.h"
#include "compiler/morphs/spelling.h"
#include "compiler/random.h"
#include "compiler/text/alphabet.h"
#include "compiler/text/unicode.h"

namespace oksa::morphs::test {
namespace {

constexpr size_t training_size = 1500;

const std::string& pick(Random& random, const std::vector<std::string>& items) {
  return items[random.below(items.size())];
}

}  // namespace

const std::vector<std::string>& stems() {
  static const auto made = [] {
    Random random(1);
    std::set<std::string> found;
    while (found.size() < 200) {
      std::string stem;
      for (size_t syllables = 2 + random.below(2); syllables > 0; --syllables)
        (stem += pick(random, {"k", "p", "t", "v", "h", "r", "m", "j"})) += pick(random, {"a", "o", "u", "ä", "y"});
      found.insert(stem);
    }
    return std::vector(found.begin(), found.end());
  }();
  return made;
}

const std::vector<Analysis>& words() {
  static const auto made = [] {
    Random random(2);
    std::set<std::u32string> seen;
    std::vector<Analysis> analyses;
    while (analyses.size() < training_size + 300) {
      Analysis word{.word = text::decode(pick(random, stems())), .count = 1 + random.below(20)};
      for (const std::string& suffix :
           {pick(random, {"", "ssi", "lle", "sten", "den"}), pick(random, {"", "ni", "si", "sie"})}) {
        word.cuts |= suffix.empty() ? 0 : Cuts{1} << word.word.size();
        word.word += text::decode(suffix);
      }
      if (seen.insert(word.word).second) analyses.push_back(word);
    }
    return analyses;
  }();
  return made;
}

std::vector<Analysis> training_words() {
  std::vector<Analysis> whole(words().begin(), words().begin() + training_size);
  for (Analysis& word : whole) word.cuts = 0;
  return whole;
}

std::vector<Annotation> annotate(std::span<const Analysis> analyses) {
  std::vector<Annotation> annotations;
  for (const Analysis& word : analyses) annotations.push_back({.word = word.word, .alternatives = {word.cuts}});
  return annotations;
}

std::vector<Annotation> unseen_words() { return annotate(std::span(words()).subspan(training_size)); }

corpus::Treebank treebank(std::string_view link, std::string_view mark) {
  Random random(3);
  corpus::Treebank sentences(300);
  for (corpus::Sentence& sentence : sentences) {
    for (int index = 0; index < 6; ++index) {
      const std::string first = index % 3 == 0 ? pick(random, stems()) + std::string(link) : "";
      const std::string& last = pick(random, stems());
      sentence.words.push_back({.form = first + last + pick(random, {"", "ssi", "lle", "den"}),
                                .lemma = first + std::string(first.empty() ? "" : mark) + last,
                                .upos = "NOUN"});
    }
  }
  sentences[0].words.push_back({.form = "ovat", .lemma = "olla", .upos = "AUX"});
  return sentences;
}

fb::ModelT empty_model() {
  static const auto letters = text::make_alphabet("", {}, std::array<std::string, 1>{"aä"}, true);
  fb::ModelT model;
  model.word_limit = 64;
  model.token_limit = 256;
  model.text = std::make_unique<fb::TextT>();
  model.text->alphabet = std::make_unique<fb::AlphabetT>(*letters);
  return model;
}

const text::Alphabet& alphabet() {
  static const Packed<fb::Alphabet> table(*empty_model().text->alphabet);
  static const text::Alphabet view(*table);
  return view;
}

Model model_of(std::unique_ptr<fb::SegmenterT> segmenter) {
  fb::ModelT model = empty_model();
  model.segmenter = std::move(segmenter);
  return model::compile(model);
}

Records records(std::string_view content) {
  const auto path = std::filesystem::temp_directory_path() / ("oksa-morphs-" + std::to_string(getpid()));
  io::write_atomically(path, content);
  Records file(path);
  std::filesystem::remove(path);
  return file;
}

std::string segment(const Model& model, std::string_view word) {
  oksa_lookup result;
  check(oksa_segment(model.handle(), string_of(word), OKSA_UNIT_BYTES, &result));
  std::string joined;
  for (const oksa_piece& piece : std::span(result.pieces, result.count))
    joined.append(joined.empty() ? "" : "+").append(view(piece.form));
  return joined;
}

double boundary_f(const fb::SegmenterT& table, std::span<const Annotation> gold) {
  const Packed<fb::Segmenter> packed(table);
  BoundaryScore score;
  for (const Annotation& word : gold)
    score.add(word.alternatives, std::array{Segmenter(*packed).cut(characters_of(word.word))});
  return score.overall().f();
}

}  // namespace oksa::morphs::test
