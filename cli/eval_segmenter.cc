// oksa eval-segmenter: scores a segmenter's cuts against the right ones.
#include <format>
#include <memory>
#include <unordered_map>

#include "cli/commands.h"
#include "compiler/error.h"
#include "compiler/io/files.h"
#include "compiler/model/tables.h"
#include "compiler/morphs/evaluation.h"
#include "compiler/morphs/formats.h"
#include "compiler/text/alphabet.h"
#include "compiler/text/unicode.h"

namespace oksa::cli {
namespace {

using morphs::Accuracy;
using morphs::Annotation;
using morphs::BoundaryScore;

struct EvalCall {
  std::string gold;
  std::string system;
  bool json = false;
};

// The system may have more words than the gold, and may have changed their case.
BoundaryScore score(const EvalCall& call) {
  const morphs::Records gold_file(call.gold);
  const morphs::Records system_file(call.system);
  const Packed<fb::Alphabet> packed(*text::make_alphabet("", {}, std::array{gold_file.text()}));
  const auto gold = morphs::read_any_analyses(gold_file, text::Alphabet(*packed));
  const auto system = morphs::read_any_analyses(system_file, text::Alphabet(*packed));
  std::unordered_map<std::u32string_view, const Annotation*> analyses;
  for (const Annotation& word : system) analyses.emplace(word.cased, &word);
  for (const Annotation& word : system) analyses.emplace(word.word, &word);
  BoundaryScore total;
  for (const Annotation& word : gold) {
    const auto found = analyses.find(analyses.contains(word.cased) ? word.cased : word.word);
    if (found == analyses.end())
      throw Error(std::format("{} has no analysis of {}; segment every word of {}, one a line", system_file.name(),
                              io::quote(text::encode(word.cased)), gold_file.name()));
    total.add(word.alternatives, found->second->alternatives);
  }
  return total;
}

std::string to_json(const BoundaryScore& total) {
  const auto members = [](Accuracy accuracy) {
    return std::format(R"("precision":{},"recall":{},"f1":{})", accuracy.precision, accuracy.recall, accuracy.f());
  };
  return std::format(R"({{{},"correct":{},"gold":{},"system":{},"words":{},"exact_words":{},"by_word":{{{}}}}})"
                     "\n",
                     members(total.overall()), total.correct_cuts, total.gold_cuts, total.system_cuts, total.words,
                     total.exact_words, members(total.by_word()));
}

std::string to_table(const BoundaryScore& total) {
  const auto row = [](std::string_view name, Accuracy accuracy) {
    return std::format("{:<12}{:>10.2f}{:>10.2f}{:>10.2f}\n", name, 100 * accuracy.precision, 100 * accuracy.recall,
                       100 * accuracy.f());
  };
  return std::format("{:<12}{:>10}{:>10}{:>10}\n{}{}{} of {} words are exactly right\n", "", "Precision", "Recall", "F",
                     row("Boundaries", total.overall()), row("Word mean", total.by_word()), total.exact_words,
                     total.words);
}

}  // namespace

void add_eval_segmenter(CLI::App& app) {
  const auto call = std::make_shared<EvalCall>();
  CLI::App& command = *app.add_subcommand("eval-segmenter", "Score a segmenter's boundaries against the gold");
  command.add_option("GOLD", call->gold, "Lines of WORD m1 m2, with commas between alternatives")
      ->required()
      ->type_name("FILE");
  command.add_option("SYSTEM", call->system, "The same, or lines of m1 m2, or of COUNT m1 + m2; - is stdin")
      ->required()
      ->type_name("FILE");
  command.add_flag("--json", call->json, "Write JSON instead of a table");
  command.callback([call] {
    if (call->gold == "-" && call->system == "-")
      throw CLI::ValidationError("only one file can be -, the standard input");
    write_output(call->json ? to_json(score(*call)) : to_table(score(*call)));
  });
}

}  // namespace oksa::cli
