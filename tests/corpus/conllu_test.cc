#include "compiler/corpus/conllu.h"

#include <doctest/doctest.h>

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "compiler/error.h"
#include "compiler/io/files.h"
#include "compiler/io/lines.h"
#include "compiler/random.h"

namespace oksa::corpus {
namespace {

const std::string& tiny() {
  static const std::string text = io::read_text(OKSA_SOURCE_DIR "/tests/fixtures/tiny.conllu");
  return text;
}

std::string replaced(std::string_view text, std::string_view from, std::string_view to) {
  std::string result;
  for (size_t found = 0; (found = text.find(from)) != std::string_view::npos; text.remove_prefix(found + from.size())) {
    result.append(text.substr(0, found)).append(to);
  }
  return result.append(text);
}

std::string written(const Treebank& treebank) {
  std::string out;
  for (const Sentence& sentence : treebank) write_sentence(sentence, out);
  return out;
}

std::string row(const std::string& id, const std::string& form, const std::string& head,
                const std::string& misc = "_") {
  return id + '\t' + form + "\t_\t_\t_\t_\t" + head + "\t_\t_\t" + misc + '\n';
}

std::string faults_of(std::string_view text) {
  try {
    parse_treebank(text, "f", Trees::checked);
  } catch (const Error& error) {
    return error.what();
  }
  return "";
}

std::vector<std::string> saved_otherwise() {
  return {replaced(tiny(), "\n", "\r\n"),
          replaced(tiny(), "\n", "\r"),
          replaced(tiny(), "\n", "\r\r\n"),
          replaced(tiny(), "\n\n", "\n\n\xEF\xBB\xBF"),
          "\n\n" + replaced(tiny(), "\n\n", "\n \t\n\n"),
          replaced(tiny(), "\n", " \t\t\n"),
          replaced(tiny(), "\t", " \t "),
          replaced(tiny(), "\t_", "\t"),
          replaced(tiny(), "\n1\t", "\n 1\t"),
          replaced(tiny(), "# newdoc\n", "# newdoc\n\n"),
          tiny().substr(0, tiny().size() - 2)};
}

TEST_CASE("a treebank is written back byte for byte") { CHECK(written(parse_treebank(tiny(), "f")) == tiny()); }

TEST_CASE("a file as people save it reads as the clean one") {
  for (const std::string& text : saved_otherwise()) CHECK(written(parse_treebank(text, "f")) == tiny());
  CHECK(written(parse_treebank("1  a _ _ _ _ 0 _ _ _", "f")) == row("1", "a", "0") + '\n');
}

TEST_CASE("tokens, words and empty nodes are told apart") {
  const Sentence sentence = parse_sentence("# c\n" + row("0.1", "x", "_") + row("1-2", "im", "_", "A=b|SpaceAfter=No") +
                                               row("1", "in", "2") + row("2", "dem", "0") + row("3", "_", "_"),
                                           "f", 10)
                                .value();
  REQUIRE(sentence.tokens.size() == 2);
  REQUIRE(sentence.words.size() == 3);
  CHECK(sentence.line == 10);
  CHECK(sentence.tokens[0].word_count == 2);
  CHECK(!sentence.tokens[0].space_after);
  CHECK(sentence.tokens[1].first_word == 2);
  CHECK(sentence.empty_nodes.at(0).after_word == 0);
  CHECK(sentence.words[0].lemma.empty());
  CHECK(sentence.words[0].head == 2U);
  CHECK(sentence.words[2].lemma == "_");
  CHECK(!sentence.words[2].head);
  CHECK(sentence.words[2].line == 15);
}

TEST_CASE("every fault is reported once, with its line") {
  const std::string text = row("1", "a", "17") + '\n' +                                                   // 1
                           "1\ta\t_\n" + row("2", "b", "1") + '\n' +                                      // 3
                           row("1", "a", "0") + row("1", "b", "0") + row("2", "c", "1") + '\n' +          // 6
                           row("1", "a", "0") + row("2", "b", "0") + '\n' +                               // 10
                           row("1", "a", "2") + row("2", "b", "1") + '\n' +                               // 13
                           row("1-3", "ab", "_") + row("1", "", "0") + row("2", "b", "\x1B[2J") + '\n' +  // 16
                           row("x", "a", "0");                                                            // 20
  CHECK(faults_of(text) ==
        "f:1: HEAD is 17, but the sentence has 1 word\n"
        "f:3: expected 10 columns separated by tabs, but found 3 in '1\\ta\\t_'\n"
        "f:7: ID is 1, but 2 comes next; put a blank line between sentences\n"
        "f:11: HEAD is 0, but word 1 is already the root; a sentence has only one\n"
        "f:13: the HEADs from word 1 form a cycle; they must lead to the root, whose HEAD is 0\n"
        "f:17: FORM is empty\n"
        "f:18: HEAD is '\\u001B[2J', but must be a word's ID, 0 or _\n"
        "f:16: the multiword token ends at word 3, but the sentence has 2 words\n"
        "f:20: ID is 'x', but must be like 3, 3-4 or 3.1");
}

TEST_CASE("past a hundred faults, only their number is given") {
  std::string text;
  for (int line = 0; line < 130; ++line) text += "plain text\n";
  const std::string report = faults_of(text);
  CHECK(std::ranges::count(report, '\n') == 100);
  CHECK(report.ends_with("f: and 30 more errors"));
}

TEST_CASE("trees are checked only on request") {
  const Treebank treebank = parse_treebank(row("1", "a", "1"), "f");
  CHECK_THROWS_WITH_AS(check_trees(treebank, "f"), doctest::Contains("f:1: the HEADs"), Error);
}

Treebank read_in_chunks(std::string_view text, Random& random) {
  Treebank treebank;
  std::string buffer;
  for (size_t line = 1; !text.empty() || !buffer.empty();) {
    const size_t end = find_block_end(buffer);
    if (end == std::string_view::npos && !text.empty()) {
      const std::string_view chunk = text.substr(0, 1 + random.below(200));
      buffer += chunk;
      text.remove_prefix(chunk.size());
      continue;
    }
    const std::string block = buffer.substr(0, end);
    buffer.erase(0, end);
    if (Sentence sentence = parse_sentence(block, "f", line).value(); !sentence.words.empty()) {
      treebank.push_back(std::move(sentence));
    }
    line += io::count_lines(block);
  }
  return treebank;
}

TEST_CASE("reading in chunks of any size gives the same sentences and lines") {
  Random random(1);
  for (const std::string& text : saved_otherwise()) {
    const Treebank streamed = read_in_chunks(text, random);
    CHECK(written(streamed) == tiny());
    CHECK(std::ranges::equal(streamed, parse_treebank(text, "f"), {}, &Sentence::line, &Sentence::line));
  }
}

TEST_CASE("a damaged file is refused, or gives sentences that can be written and read again") {
  constexpr std::string_view bytes = "\t\n\r #-._0129";
  const std::string clean = row("1-2", "im", "_") + row("1", "in", "2") + row("1.1", "x", "_") + row("2", "dem", "0") +
                            row("3", ".", "2") + "\n# c\n" + row("1", "a", "0");
  Random random(2);
  int accepted = 0;
  for (int round = 0; round < 2000; ++round) {
    std::string text = clean;
    for (int edit = 0; edit < 2; ++edit) {
      text.replace(random.below(text.size()), random.below(2), random.below(2), bytes[random.below(bytes.size())]);
    }
    if (!faults_of(text).empty()) continue;
    ++accepted;
    const std::string once = written(parse_treebank(text, "f"));
    CHECK(written(parse_treebank(once, "f")) == once);
  }
  CHECK(accepted > 100);
}

TEST_CASE("running text follows SpaceAfter and paragraph marks") {
  const std::string sentence = row("1", "a", "0", "SpaceAfter=No") + row("2", ",", "1") + row("3", "b", "1") + '\n';
  const std::string text = "# newdoc\n" + sentence + "# newparse\n" + sentence + "#newpar id = 2\n" + sentence;
  CHECK(running_text(parse_treebank(text, "f")) == "a, b a, b\n\na, b");
}

}  // namespace
}  // namespace oksa::corpus
