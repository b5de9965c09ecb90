#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <sstream>
#include <string>
#include <vector>

#include "compiler/corpus/conllu.h"
#include "compiler/error.h"
#include "compiler/eval/bootstrap.h"
#include "compiler/eval/errors.h"

namespace oksa::eval {
namespace {

// Each line is ID FORM UPOS HEAD DEPREL.
corpus::Treebank treebank(const std::string& lines) {
  std::string text;
  std::istringstream in(lines);
  for (std::string id, form, upos, head, deprel; in >> id >> form >> upos >> head >> deprel;) {
    if (id.starts_with("1-") || (id == "1" && !text.ends_with("_\t_\t_\t_\n"))) text += '\n';
    text += id + '\t' + form + "\t_\t" + upos + "\t_\t_\t" + head + '\t' + deprel + "\t_\t_\n";
  }
  return corpus::parse_treebank(text, "test");
}

const std::string gold_lines =
    "1 Sie PRON 2 nsubj  2 ist VERB 0 root  3-4 im _ _ _  3 in ADP 5 case  4 dem DET 5 det  5 Haus NOUN 2 obl "
    "6 . PUNCT 2 punct  1 Ja INTJ 0 root";
const std::string system_lines =
    "1 Sie NOUN 2 nsubj:pass  2 ist VERB 0 root  3 im ADP 4 case  4 Haus NOUN 2 obj  5 . PUNCT 6 punct "
    "6 Ja INTJ 2 discourse";

void check_counts(const Score& score, size_t correct, size_t gold, size_t system) {
  CHECK(score.correct == correct);
  CHECK(score.gold == gold);
  CHECK(score.system == system);
}

TEST_CASE("words are scored through an alignment of the two tokenisations") {
  const Scores scores = score(treebank(gold_lines), treebank(system_lines));
  check_counts(scores.tokens, 6, 6, 6);
  check_counts(scores.sentences, 0, 2, 1);
  check_counts(scores.words, 5, 7, 6);
  check_counts(scores.upos, 4, 7, 6);
  check_counts(scores.uas, 3, 7, 6);
  check_counts(scores.las, 2, 7, 6);
  check_counts(scores.clas, 2, 4, 4);
  check_counts(scores.mlas, 1, 4, 4);
  CHECK(scores.las.f1() == doctest::Approx(4.0 / 13));
  CHECK(scores.las.aligned_accuracy() == doctest::Approx(2.0 / 5));
}

TEST_CASE("a word without a head is wrongly attached") {
  const corpus::Treebank unparsed = treebank("1 a X _ _");
  CHECK(score(treebank("1 a X 0 root"), unparsed).uas.correct == 0);
  CHECK(score(unparsed, unparsed).uas.correct == 0);
  CHECK(score({}, {}).uas.f1() == 0);
}

TEST_CASE("different texts are refused with the place where they part") {
  const corpus::Treebank gold = treebank("1 a X 0 root  2 bc X 1 dep");
  CHECK_THROWS_WITH_AS(score(gold, treebank("1 abd X 0 root")),
                       doctest::Contains("has 'bc' on line 3 where the system file has 'abd' on line 2"), Error);
  CHECK_THROWS_WITH_AS(score(gold, treebank("1 a X 0 root")), doctest::Contains("system file has ended"), Error);
}

std::string listed(const Errors& errors, std::string_view name) {
  std::string text;
  for (const Confusion& confusion : std::ranges::find(errors.confusions, name, &Confusions::name)->commonest) {
    text += confusion.gold + " > " + confusion.system + ';';
  }
  return text;
}

Score group(const Errors& errors, std::string_view breakdown, std::string_view name) {
  const auto& groups = std::ranges::find(errors.breakdowns, breakdown, &Breakdown::name)->groups;
  return std::ranges::find(groups, name, &Group::name)->score;
}

TEST_CASE("errors are listed by layer, and scored by kind of word") {
  const corpus::Treebank gold = treebank(gold_lines);
  const corpus::Treebank system = treebank(system_lines);
  const Errors errors = analyse_errors(align(gold, system), treebank("1 ist X 0 root"), 10);
  CHECK(listed(errors, "Words") == "in+dem > im;");
  CHECK(listed(errors, "Sentence ends") == "end after . > no end;");
  CHECK(listed(errors, "UPOS") == "PRON > NOUN;");
  CHECK(listed(errors, "Relations") == "obl > obj;");
  CHECK(listed(errors, "Heads") == "punct of VERB before > punct of INTJ after;root > discourse of VERB before;");
  check_counts(group(errors, "LAS by relation", "root"), 1, 2, 1);
  check_counts(group(errors, "LAS by arc length", "1"), 1, 2, 3);
  check_counts(group(errors, "Seen and unseen words", "LAS, seen"), 1, 1, 1);
  check_counts(group(errors, "Seen and unseen words", "UPOS, unseen"), 3, 6, 5);
}

// One-word sentences, of which those from `first` up to `end` are right.
std::vector<Scores> sentences(size_t first, size_t end) {
  std::vector<Scores> scores(200);
  for (size_t index = 0; index < scores.size(); ++index) {
    scores[index].tokens = {.correct = index >= first && index < end ? 1U : 0U, .gold = 1, .system = 1};
  }
  return scores;
}

TEST_CASE("the bootstrap agrees with the normal approximation of a paired test") {
  // 20 losses and 32 wins in 200 have a mean of 0.06 and a standard error of 0.0358, so z is 1.68.
  const Difference difference = compare(sentences(0, 100), sentences(20, 132), 1000, 1)[0];
  CHECK(difference.second - difference.first == doctest::Approx(0.06));
  CHECK(std::abs(difference.low - -0.010) < 0.011);
  CHECK(std::abs(difference.high - 0.130) < 0.011);
  CHECK(std::abs(difference.p_value - 0.10) < 0.03);
}

TEST_CASE("a system does not differ from itself, and a far better one does") {
  CHECK(compare(sentences(0, 100), sentences(0, 100), 100, 1)[0].p_value == 1);
  CHECK(compare(sentences(0, 100), sentences(0, 180), 100, 1)[0].p_value < 0.01);
}

}  // namespace
}  // namespace oksa::eval
