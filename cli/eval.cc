// oksa eval: scores a system's CoNLL-U against the gold, explains its errors, or compares two systems.
#include <algorithm>
#include <future>
#include <iterator>
#include <memory>
#include <string>
#include <vector>

#include "cli/commands.h"
#include "compiler/corpus/conllu.h"
#include "compiler/error.h"
#include "compiler/eval/report.h"
#include "compiler/io/files.h"

namespace oksa::cli {
namespace {

struct EvalOptions {
  std::string gold;
  std::string system;
  std::vector<std::string> compared;
  std::vector<std::string> training;
  bool json = false;
  bool errors = false;
  size_t top = 10;
  size_t samples = 10'000;
  uint64_t seed = 1;
};

corpus::Treebank read_scored(const std::string& path) {
  corpus::Treebank treebank = corpus::read_treebank(path, corpus::Trees::checked);
  if (treebank.empty()) throw Error(io::file_name(path) + " has no sentences to score");
  return treebank;
}

eval::Alignment align(const corpus::Treebank& gold, const corpus::Treebank& system, const std::string& path) {
  try {
    return eval::align(gold, system);
  } catch (const Error& error) {
    throw Error(io::file_name(path) + ": " + error.what());
  }
}

corpus::Treebank read_training(const std::vector<std::string>& paths) {
  corpus::Treebank training;
  for (const std::string& path : paths) std::ranges::move(corpus::read_treebank(path), std::back_inserter(training));
  return training;
}

std::string score_system(const EvalOptions& options) {
  auto reading = std::async(std::launch::async, read_scored, options.system);
  const corpus::Treebank gold = read_scored(options.gold);
  const corpus::Treebank system = reading.get();
  const eval::Alignment alignment = align(gold, system, options.system);
  const eval::Scores scores = eval::total(eval::score_sentences(alignment));
  if (!options.errors) return options.json ? eval::to_json(scores) : eval::to_table(scores);
  const eval::Errors errors = eval::analyse_errors(alignment, read_training(options.training), options.top);
  return options.json ? eval::to_json(scores, &errors) : eval::to_table(scores) + eval::to_table(errors);
}

std::string compare_systems(const EvalOptions& options) {
  const corpus::Treebank gold = read_scored(options.gold);
  const auto score = [&](const std::string& path) {
    return eval::score_sentences(align(gold, read_scored(path), path));
  };
  const std::vector<eval::Scores> first = score(options.compared[0]);
  const eval::Comparison comparison = eval::compare(first, score(options.compared[1]), options.samples, options.seed);
  return options.json ? eval::to_json(comparison) : eval::to_table(comparison);
}

void run_eval(const EvalOptions& options) {
  if (options.system.empty() && options.compared.empty()) throw CLI::RequiredError("SYSTEM, or --compare A B,");
  std::vector<std::string> inputs{options.gold, options.system};
  inputs.append_range(options.compared);
  inputs.append_range(options.training);
  if (std::ranges::count(inputs, "-") > 1) throw CLI::ValidationError("only one file can be -, the standard input");
  write_output(options.compared.empty() ? score_system(options) : compare_systems(options));
}

}  // namespace

void add_eval(CLI::App& app) {
  const auto options = std::make_shared<EvalOptions>();
  CLI::App* command =
      app.add_subcommand("eval", "Score a system's CoNLL-U against the gold, by the CoNLL 2018 metrics");
  command->add_option("GOLD", options->gold, "The right analysis")->required()->type_name("FILE");
  auto* system = command->add_option("SYSTEM", options->system, "An analysis of the same text; - is stdin");
  system->type_name("FILE");
  command->add_flag("--json", options->json, "Write JSON instead of tables");
  auto* errors = command->add_flag("--errors", options->errors, "Add confusions, and scores by kind of word and arc");
  command->add_option("--train", options->training, "A training treebank, to score unseen words apart; may be repeated")
      ->needs(errors)
      ->allow_extra_args(false)
      ->type_name("FILE");
  command->add_option("--top", options->top, "Confusions to list for each layer")->needs(errors)->capture_default_str();
  auto* compare = command->add_option("--compare", options->compared, "Test whether systems A and B differ");
  compare->expected(2)->allow_extra_args(false)->type_name("FILE")->excludes(system, errors);
  command->add_option("--samples", options->samples, "Bootstrap samples")
      ->needs(compare)
      ->check(CLI::Range(100, 1'000'000))
      ->capture_default_str();
  command->add_option("--seed", options->seed, "The seed of the samples")->needs(compare)->capture_default_str();
  command->callback([options] { run_eval(*options); });
}

}  // namespace oksa::cli
