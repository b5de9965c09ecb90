// Gives any bytes to each reader of users' files, which may only succeed or throw an oksa::Error. What is read must
// come back the same once written. CoNLL-U must also be parsed, with its columns kept, or refused with a status.
#include <sys/mman.h>
#include <unistd.h>

#include <utility>

#include "compiler/corpus/analysis.h"
#include "compiler/corpus/conllu.h"
#include "compiler/error.h"
#include "compiler/eval/score.h"
#include "compiler/morphs/formats.h"
#include "compiler/morphs/markers.h"
#include "runtime/model/file.h"
#include "tests/fuzz/uses.h"

namespace oksa {
namespace {

void try_reader(const auto& read) {
  try {
    read();
  } catch (const Error&) {
    return;
  } catch (const Failure&) {
    return;
  }
}

std::string written(const corpus::Treebank& treebank) {
  std::string text;
  for (const corpus::Sentence& sentence : treebank) corpus::write_sentence(sentence, text);
  return text;
}

void parse_given(const Model& model, const corpus::Treebank& treebank, uint32_t kept) {
  const corpus::GivenPassages given(treebank, kept);
  Parser parser(model);
  std::vector<uint32_t> heads;
  for (const oksa_sentence& sentence : parser.parse(given.passages())) {
    fuzz::use_sentence(model, sentence);
    for (const oksa_word& word : words(sentence)) heads.push_back(word.head);
    if (!sentence.continues) invariants::check_tree(std::exchange(heads, {}));
  }
}

void read_conllu(const Model& model, const std::string& path, uint32_t kept) {
  const corpus::Treebank treebank = corpus::read_treebank(path);
  const std::string text = written(treebank);
  std::string again;
  try_reader([&] { again = written(corpus::parse_treebank(text, "written")); });
  invariants::require(again == text, "writing is not stable");
  try_reader([&] { parse_given(model, treebank, kept); });
  corpus::running_text(treebank);
  corpus::check_trees(treebank, "input");
  eval::score(treebank, treebank);
}

void read_marked(const std::string& text) {
  std::string marked;
  std::string joined;
  morphs::append_joined(text, marked);
  marked.clear();
  morphs::append_marked(std::array<std::string_view, 1>{text}, marked);
  morphs::append_joined(marked, joined);
  invariants::require(joined == text, "joining does not give the text back");
}

}  // namespace
}  // namespace oksa

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  using namespace oksa;
  static const Model model = fuzz::open(fuzz::read_models().front());
  static const text::Alphabet alphabet(*model::root(model.handle()).text()->alphabet());
  static const int file = memfd_create("input", 0);
  static const std::string path = "/proc/self/fd/" + std::to_string(file);
  invariants::require(ftruncate(file, 0) == 0 && pwrite(file, data, size, 0) == static_cast<ssize_t>(size),
                      "cannot write the input");
  try_reader([&] { read_conllu(model, path, static_cast<uint32_t>(size % 64)); });
  try_reader([&] { morphs::write_segmentation(morphs::read_words(morphs::Records(path), alphabet).words); });
  try_reader([&] { morphs::read_annotations(morphs::Records(path), alphabet); });
  try_reader([&] { morphs::read_any_analyses(morphs::Records(path), alphabet); });
  try_reader([&] { read_marked(io::read_text(path)); });
  try_reader([&] { const Lexicon lexicon(model, {reinterpret_cast<const char*>(data), size}); });
  return 0;
}
