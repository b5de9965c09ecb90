#include "cli/training_call.h"

#include <format>
#include <ranges>

#include "cli/choice.h"
#include "cli/stages.h"
#include "cli/threads.h"
#include "compiler/corpus/conllu.h"
#include "compiler/error.h"
#include "compiler/io/files.h"
#include "compiler/morphs/schemes.h"
#include "compiler/training/names.h"
#include "compiler/training/train.h"

namespace oksa::cli {
namespace {

// Every file is read before any fault is reported, so that one run lists them all.
training::Data read_data(const TrainingCall& call) {
  training::Data data{.word_list = call.word_list};
  std::string faults;
  const auto read = [&](const std::vector<std::string>& paths, const auto& take) {
    for (const std::string& path : paths) {
      try {
        if (std::error_code absent; std::filesystem::equivalent(path, call.output, absent)) {
          throw Error(io::file_name(path) + " is both an input and the output");
        }
        take(path);
      } catch (const Error& error) {
        faults += std::format("{}{}", faults.empty() ? "" : "\n", error.what());
      }
    }
  };
  const auto into = [](corpus::Treebank& treebank) {
    return [&treebank](const std::string& path) {
      corpus::Treebank sentences = corpus::read_treebank(path, corpus::Trees::checked);
      if (sentences.empty()) throw Error(io::file_name(path) + " has no sentences");
      treebank.append_range(sentences | std::views::as_rvalue);
    };
  };
  read(call.train, into(data.train));
  read(call.dev, into(data.dev));
  read(call.silver, into(data.silver));
  read(call.raw, [&](const std::string& path) { data.raw += io::read_text(path) + '\n'; });
  if (!call.word_list.empty()) read({call.word_list}, [](const std::string&) {});
  if (!faults.empty()) throw Error(faults);
  return data;
}

void add_files(CLI::App& command, const char* name, std::vector<std::string>& paths, const char* help) {
  command.add_option(name, paths, help)->allow_extra_args(false)->type_name("FILE");
}

void add_study_options(CLI::App& command, training::Options& options) {
  add_index(
      command, "--parser", training::parser_names(),
      [&](size_t index) { options.system = training::parser_named(training::parser_names()[index]); },
      "By default graph; the rest are transition systems");
  add_names(
      command, "--features", training::feature_names(),
      [&](const std::vector<std::string>& names) { options.features = training::features_named(names); },
      "What the network sees of a word; default is the next five, and the last four are read from the input");
  add_index(
      command, "--scheme", {morphs::scheme_names.begin(), morphs::scheme_names.end()},
      [&](size_t index) { options.scheme = static_cast<morphs::Scheme>(index); },
      "How the features roots and suffixes read morphs; by default F-C");
}

}  // namespace

training::Data read_training_data(const TrainingCall& call) {
  for (const std::string& text : {call.options.language, call.options.licence, call.options.credit})
    io::check_utf8(text, "an option");
  try {
    training::check_options(call.options);
  } catch (const Error& error) {
    throw CLI::ValidationError(error.what());
  }
  return read_data(call);
}

training::Listener listener_of(Progress& progress) {
  return {.progress = [&](std::string_view phase, double done) { progress.show(phase, done); },
          .note = [&](std::string_view line) { progress.note(line); }};
}

void add_training_options(CLI::App& command, TrainingCall& call) {
  training::Options& options = call.options;
  add_files(command, "--dev", call.dev, "Sentences to score and tune on; by default a twentieth of the treebank");
  add_files(command, "--raw", call.raw, "Plain text to pretrain on, with a sentence or a paragraph a line");
  add_files(command, "--silver", call.silver, "Machine-parsed CoNLL-U, to train on before the treebank");
  command.add_option("--wordlist", call.word_list, "Lines of COUNT WORD, for better morphs")->type_name("FILE");
  command.add_option("--language", options.language, "The language's code")->type_name("CODE");
  command.add_option("--licence,--license", options.licence, "The licence to record in the model");
  command.add_option("--credit", options.credit, "The data and its authors, to record in the model");
  add_stages(command, options.stages, "The stages to train; by default all that the treebank has");
  add_choice(command, "--size", options.size, {"nano", "base"},
             "base is at most 2.5 MB; nano, for microcontrollers, 450 KB");
  add_study_options(command, options);
  const auto add_epochs = [&](const char* name, std::optional<double>& epochs, double least, const char* help) {
    command.add_option(name, epochs, help)->check(CLI::Range(least, 10'000.0));
  };
  add_epochs("--epochs", options.epochs, 0.01, "Passes over the treebank; by default fewer for a larger one");
  add_epochs("--raw-epochs", options.raw_epochs, 0,
             "Passes over the raw text; 0 uses it only for words and abbreviations");
  add_epochs("--silver-epochs", options.silver_epochs, 0, "Passes over the machine-parsed text");
  command.add_option("--seed", options.seed, "The same seed gives the same model")->capture_default_str();
  add_threads(command, options.threads, "Training uses at most two, and gives the same model for any number");
}

}  // namespace oksa::cli
