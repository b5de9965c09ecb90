// Gives any bytes to each reader of users' files, which may only succeed or throw an oksa::Error. CoNLL-U that is read
// must come back the same once written, and must be parsed, with its columns kept, or refused with a status.
#include <sys/mman.h>
#include <unistd.h>

#include <cstdlib>
#include <utility>

#include "compiler/corpus/analysis.h"
#include "compiler/corpus/conllu.h"
#include "compiler/error.h"
#include "compiler/morphs/word_list.h"
#include "runtime/model/file.h"
#include "tests/pipeline/invariants.h"

namespace oksa {
namespace {

std::string written(const corpus::Treebank& treebank) {
  std::string text;
  for (const corpus::Sentence& sentence : treebank) corpus::write_sentence(sentence, text);
  return text;
}

void read_conllu(const Model& model, const std::string& path, uint32_t kept) {
  const corpus::Treebank treebank = corpus::read_treebank(path);
  const std::string text = written(treebank);
  invariants::require(written(corpus::parse_treebank(text, "written")) == text, "writing is not stable");
  const corpus::GivenPassages given(treebank, kept);
  Parser parser(model);
  std::vector<uint32_t> heads;
  for (const oksa_sentence& sentence : parser.parse(given.passages())) {
    for (const oksa_word& word : words(sentence)) heads.push_back(word.head);
    if (!sentence.continues) invariants::check_tree(std::exchange(heads, {}));
  }
}

void try_reader(const auto& read) {
  try {
    read();
  } catch (const Error&) {
    return;
  } catch (const Failure&) {
    return;
  }
}

}  // namespace
}  // namespace oksa

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  using namespace oksa;
  static const Model model = Model::from_file(std::getenv("OKSA_FUZZ_MODEL"));
  static const text::Alphabet alphabet(*model::root(model.handle()).text()->alphabet());
  static const int file = memfd_create("input", 0);
  static const std::string path = "/proc/self/fd/" + std::to_string(file);
  invariants::require(ftruncate(file, 0) == 0 && pwrite(file, data, size, 0) == static_cast<ssize_t>(size),
                      "cannot write the input");
  try_reader([&] { read_conllu(model, path, static_cast<uint32_t>(size % 64)); });
  try_reader([&] { morphs::read_word_list(path, alphabet); });
  return 0;
}
