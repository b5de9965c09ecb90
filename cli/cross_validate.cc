// oksa cross-validate: scores a way of training on every sentence of a treebank.
#include <format>
#include <memory>

#include "cli/commands.h"
#include "cli/training_call.h"
#include "compiler/corpus/conllu.h"
#include "compiler/eval/report.h"
#include "compiler/io/files.h"
#include "compiler/training/cross_validation.h"

namespace oksa::cli {
namespace {

struct FoldsCall {
  TrainingCall training;
  size_t folds = 10;
  bool json = false;
};

std::string summarise_folds(const training::CrossValidation& found, bool as_json) {
  const bool has_text = !found.from_text.empty();
  if (as_json) {
    return std::format(R"({{"words":{},"text":{}}})"
                       "\n",
                       eval::folds_to_json(found.from_words), has_text ? eval::folds_to_json(found.from_text) : "null");
  }
  return "From given words\n" + eval::folds_to_table(found.from_words) +
         (has_text ? "\nFrom raw text\n" + eval::folds_to_table(found.from_text) : "");
}

void run_folds(const FoldsCall& call) {
  const std::string& output = call.training.output;
  if (!output.empty()) io::check_writable(output);
  const training::Data data = read_training_data(call.training);
  Progress progress;
  const auto found = training::cross_validate(data, call.folds, call.training.options, listener_of(progress));
  if (!output.empty()) {
    std::string conllu;
    for (const corpus::Sentence& sentence : found.parsed) corpus::write_sentence(sentence, conllu);
    io::write_atomically(output, conllu);
  }
  write_output(summarise_folds(found, call.json));
}

}  // namespace

void add_cross_validate(CLI::App& app) {
  const auto call = std::make_shared<FoldsCall>();
  CLI::App& command = *app.add_subcommand("cross-validate", "Train and score on each fold of a treebank in turn");
  command.add_option("TREEBANK", call->training.train, "The treebank")->required()->type_name("FILE");
  command.add_option("--folds", call->folds, "The number of folds")->check(CLI::Range(2, 1000))->capture_default_str();
  command.add_option("--parses", call->training.output, "Write each sentence as parsed while it was held out")
      ->type_name("FILE");
  command.add_flag("--json", call->json, "Write JSON instead of tables");
  add_training_options(command, call->training);
  command.callback([call] { run_folds(*call); });
}

}  // namespace oksa::cli
