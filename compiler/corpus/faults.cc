#include "compiler/corpus/faults.h"

#include <format>
#include <vector>

#include "compiler/corpus/conllu.h"
#include "compiler/error.h"

namespace oksa::corpus {
namespace {

constexpr size_t most_listed = 100;

void find_second_roots(const Sentence& sentence, Faults& faults) {
  size_t root = 0;
  for (size_t id = 1; id <= sentence.words.size(); ++id) {
    const Word& word = sentence.words[id - 1];
    if (word.head != 0U) continue;
    if (root == 0) {
      root = id;
    } else {
      faults.add(word.line, std::format("HEAD is 0, but word {} is already the root; a sentence has only one", root));
    }
  }
}

void find_cycles(const Sentence& sentence, Faults& faults) {
  std::vector<size_t> reached_from(sentence.words.size() + 1);
  for (size_t start = 1; start <= sentence.words.size(); ++start) {
    size_t id = start;
    for (; id != 0 && reached_from[id] == 0; id = sentence.words[id - 1].head.value_or(0)) reached_from[id] = start;
    if (reached_from[id] != start) continue;
    faults.add(sentence.words[id - 1].line,
               std::format("the HEADs from word {} form a cycle; they must lead to the root, whose HEAD is 0", id));
  }
}

}  // namespace

void Faults::add(size_t line, std::string_view message) {
  if (++count_ <= most_listed) listed_ += std::format("{}{}:{}: {}", count_ > 1 ? "\n" : "", file_, line, message);
}

std::string Faults::report() const {
  if (count_ <= most_listed) return listed_;
  return std::format("{}\n{}: and {} more errors", listed_, file_, count_ - most_listed);
}

void Faults::throw_if_any() const {
  if (count_ > 0) throw Error(report());
}

void find_tree_faults(const Sentence& sentence, Faults& faults) {
  find_second_roots(sentence, faults);
  find_cycles(sentence, faults);
}

void check_trees(std::span<const Sentence> sentences, std::string_view file) {
  Faults faults(file);
  for (const Sentence& sentence : sentences) find_tree_faults(sentence, faults);
  faults.throw_if_any();
}

}  // namespace oksa::corpus
