// oksa train-segmenter: makes a model that only cuts words.
#include <format>
#include <memory>
#include <optional>
#include <ranges>

#include "cli/choice.h"
#include "cli/commands.h"
#include "cli/progress.h"
#include "compiler/error.h"
#include "compiler/io/files.h"
#include "compiler/model/tables.h"
#include "compiler/model/writer.h"
#include "compiler/morphs/formats.h"
#include "compiler/morphs/train.h"
#include "compiler/text/alphabet.h"
#include "compiler/text/unicode.h"
#include "compiler/training/budget.h"

namespace oksa::cli {
namespace {

using morphs::Method;
using morphs::Records;

struct SegmenterCall {
  std::string words;
  std::string annotations;
  std::string dev;
  std::string output;
  std::string segmentation;
  std::string forced = "-";
  fb::ModelT model;
  morphs::SegmenterOptions options;
  bool has_method = false;
  bool steers_baseline = false;
};

void check_files(const SegmenterCall& call) {
  for (const std::string& text : {call.model.language, call.model.licence, call.model.credit, call.forced})
    io::check_utf8(text, "an option");
  const std::array sources{call.words, call.annotations, call.dev};
  if (std::ranges::count(sources, "-") > 1) throw CLI::ValidationError("only one file can be -, the standard input");
  if (call.output == call.segmentation) throw CLI::ValidationError("--output and --save-segmentation name one file");
  for (const std::string& output : {call.output, call.segmentation}) {
    if (output.empty()) continue;
    io::check_writable(output);
    for (const std::string& input : sources)
      if (std::error_code absent; std::filesystem::equivalent(input, output, absent))
        throw Error(io::file_name(input) + " is both an input and an output");
  }
}

std::optional<Records> read_if_named(const std::string& path) {
  return path.empty() ? std::nullopt : std::optional(Records(path));
}

// A segmentation is compiled as it stands, and Morfessor's own controls ask for Morfessor.
void settle_options(SegmenterCall& call, const morphs::Words& words) {
  call.options.already_cut = words.are_cut;
  if (words.are_cut && call.steers_baseline)
    throw Error(io::file_name(call.words) +
                " is segmented already, so Baseline's controls do nothing; give a word list");
  if (call.has_method) return;
  if (call.steers_baseline || (words.are_cut && call.annotations.empty()))
    call.options.method = words.are_tagged ? Method::flatcat : Method::baseline;
}

void run_train(SegmenterCall& call) {
  check_files(call);
  const Records list(call.words);
  const auto annotated = read_if_named(call.annotations);
  const auto dev = read_if_named(call.dev);
  fb::ModelT& model = call.model;
  model.word_limit = training::budget_of(training::Size::base).word_limit;
  model.token_limit = training::budget_of(training::Size::base).token_limit;
  model.text = std::make_unique<fb::TextT>();
  model.text->alphabet =
      text::make_alphabet(model.language, {}, std::array{list.text(), annotated ? annotated->text() : ""});
  const Packed<fb::Alphabet> packed(*model.text->alphabet);
  const text::Alphabet alphabet(*packed);
  morphs::Words words = morphs::read_words(list, alphabet);
  const auto read = [&](const auto& file) {
    return file ? morphs::read_annotations(*file, alphabet) : std::vector<morphs::Annotation>();
  };
  const auto annotations = read(annotated);
  const auto dev_words = read(dev);
  if (words.words.empty() && annotations.empty()) throw Error(list.name() + " has no words");
  settle_options(call, words);
  call.options.annotations = annotations;
  call.options.dev = dev_words;
  call.options.forced.assign_range(text::decode(call.forced) |
                                   std::views::transform([&](char32_t code) { return alphabet.fold(code); }));
  morphs::TrainedSegmenter trained = morphs::train_segmenter(std::move(words.words), call.options);
  const morphs::Baseline& baseline = trained.baseline;
  Progress progress;
  if (baseline.epochs > 0)
    progress.note(std::format("Baseline: {} words, {} epochs, corpus weight {:.4g}, cost {:.1f}",
                              baseline.analyses.size(), baseline.epochs, baseline.corpus_weight, baseline.cost));
  model.segmenter = std::move(trained.table);
  const std::string file = model::serialise(model);
  if (!call.segmentation.empty())
    io::write_atomically(call.segmentation, morphs::write_segmentation(baseline.analyses));
  io::write_atomically(call.output, file);
  progress.note(std::format("wrote {} ({} bytes)", io::file_name(call.output), file.size()));
}

// Returns the options that only make sense while Baseline is trained.
std::vector<CLI::Option*> add_baseline_options(CLI::App& command, morphs::SegmenterOptions& options) {
  const CLI::Range weights(1e-6, 1e6);
  auto* length =
      command
          .add_option("--morph-length", options.morph_length, "Tune the corpus weight to this mean length of morphs")
          ->check(CLI::Range(1.0, 64.0));
  return {length,
          command.add_option("--lexicon-size", options.lexicon_size, "Tune the corpus weight to this many morphs")
              ->check(CLI::PositiveNumber)
              ->excludes(length),
          command.add_option("--corpus-weight", options.corpus_weight, "Above 1, the default, morphs are longer")
              ->check(weights),
          command
              .add_option("--annotation-weight", options.annotation_weight,
                          "By default the annotations weigh as much as the corpus")
              ->check(weights)
              ->needs("--annotations"),
          add_choice(command, "--counts", options.counts, {"types", "log", "tokens"},
                     "How much a word's count weighs; by default not at all")};
}

}  // namespace

void add_train_segmenter(CLI::App& app) {
  const auto call = std::make_shared<SegmenterCall>();
  morphs::SegmenterOptions& options = call->options;
  CLI::App& command = *app.add_subcommand("train-segmenter", "Train a model that only cuts words into morphs");
  command.add_option("WORDS", call->words, "Lines of WORD or COUNT WORD, or Morfessor's segmentation")
      ->required()
      ->type_name("FILE");
  command.add_option("-o,--output", call->output, "The model to write")->required()->type_name("FILE");
  auto* method = add_choice(command, "--method", options.method, {"boundaries", "baseline", "flatcat"},
                            "By default boundaries, the most accurate, or baseline if its controls are set");
  command
      .add_option("--annotations", call->annotations, "Lines of WORD m1 m2, which come out as given and teach the rest")
      ->type_name("FILE");
  command.add_option("--dev", call->dev, "Annotations on which to tune how readily words are cut")->type_name("FILE");
  const auto controls = add_baseline_options(command, options);
  command.add_option("--force-split", call->forced, "Characters that are always morphs of their own")
      ->capture_default_str();
  auto* novel = command.add_flag("--novel-morphs", options.novel_morphs, "Let Baseline keep an unseen stretch whole");
  auto* threshold = command
                        .add_option("--perplexity-threshold", options.perplexity_threshold,
                                    "FlatCat's least variety around an affix; by default from the number of words")
                        ->check(CLI::Range(1.0, 1e6));
  command
      .add_option("--save-segmentation", call->segmentation,
                  "Write Baseline's cuts of the words, in Morfessor's format")
      ->type_name("FILE");
  command.add_option("--language", call->model.language, "The language's code")->type_name("CODE");
  command.add_option("--licence,--license", call->model.licence, "The licence to record in the model");
  command.add_option("--credit", call->model.credit, "The data and its authors, to record in the model");
  command.add_option("--seed", options.seed, "The same seed gives the same model")->capture_default_str();
  command.callback([=] {
    call->has_method = method->count() > 0 || novel->count() > 0;
    if (method->count() == 0 && novel->count() > 0) call->options.method = Method::baseline;
    if (novel->count() > 0 && call->options.method != Method::baseline)
      throw CLI::ValidationError("--novel-morphs needs --method baseline");
    if (threshold->count() > 0 && call->options.method != Method::flatcat)
      throw CLI::ValidationError("--perplexity-threshold needs --method flatcat");
    call->steers_baseline =
        std::ranges::any_of(controls, [](const CLI::Option* option) { return option->count() > 0; });
    run_train(*call);
  });
}

}  // namespace oksa::cli
