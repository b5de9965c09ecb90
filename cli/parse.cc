// oksa parse: its options, and the checks that come before any text is read.
#include <algorithm>
#include <format>
#include <map>
#include <memory>
#include <ranges>

#include "cli/choice.h"
#include "cli/commands.h"
#include "cli/models.h"
#include "cli/parsing/crew.h"
#include "cli/stages.h"
#include "cli/threads.h"
#include "compiler/corpus/analysis.h"
#include "compiler/error.h"
#include "compiler/io/files.h"

namespace oksa::cli {
namespace {

constexpr uint32_t input_conllu = OKSA_INPUT_VERTICAL + 1;

constexpr std::array<std::pair<const char*, uint32_t>, 5> inputs{{{"text", OKSA_INPUT_TEXT},
                                                                  {"lines", OKSA_INPUT_LINES},
                                                                  {"horizontal", OKSA_INPUT_HORIZONTAL},
                                                                  {"vertical", OKSA_INPUT_VERTICAL},
                                                                  {"conllu", input_conllu}}};

constexpr std::array<std::pair<const char*, oksa_writer>, 6> outputs{{{"conllu", oksa_write_conllu},
                                                                      {"json", oksa_write_json},
                                                                      {"horizontal", oksa_write_horizontal},
                                                                      {"vertical", oksa_write_vertical},
                                                                      {"text", oksa_write_text},
                                                                      {"svg", oksa_write_svg}}};

constexpr std::array<NamedBit, 6> columns{{{"lemma", corpus::keep::lemma},
                                           {"upos", corpus::keep::upos},
                                           {"xpos", corpus::keep::xpos},
                                           {"feats", corpus::keep::feats},
                                           {"head", corpus::keep::head},
                                           {"deprel", corpus::keep::deprel}}};

struct ParseCall {
  std::string model;
  std::vector<std::string> files;
  uint32_t input = OKSA_INPUT_TEXT;
  Output output;
  uint32_t stages = 0;
  bool ranges = false;
  bool morphs = false;
  bool confidence = false;
  std::string lexicon;
  size_t threads = 0;
};

// What no format will show is not computed.
uint32_t choose_stages(const ParseCall& call, uint32_t available) {
  const uint32_t needed = call.stages | (call.morphs ? uint32_t{OKSA_STAGE_MORPHS} : 0) |
                          (call.input <= OKSA_INPUT_LINES ? uint32_t{OKSA_STAGE_TOKENS} : 0);
  if (const uint32_t lacking = needed & ~available; lacking != 0) {
    throw Error(std::format(
        "the model has no stage for {}{}", list_stages(lacking, ", "),
        (lacking & OKSA_STAGE_TOKENS) != 0 ? "; give it words, with --input horizontal, vertical or conllu" : ""));
  }
  const oksa_writer writer = call.output.writer;
  if (writer == oksa_write_horizontal || writer == oksa_write_vertical) return needed | (available & OKSA_STAGE_TOKENS);
  if (call.stages != 0) return needed;
  return needed | (writer == oksa_write_conllu ? available & ~uint32_t{OKSA_STAGE_MORPHS} : available);
}

std::optional<Lexicon> read_lexicon(const Model& model, const std::string& path) {
  if (path.empty()) return std::nullopt;
  try {
    return Lexicon(model, io::read_text(path));
  } catch (const Failure& failure) {
    throw Error(std::format("{}:{}: {}", io::file_name(path), failure.position, failure.what()));
  }
}

// A model that was trained on given columns parses badly without them.
uint32_t columns_needed(const Model& model, bool is_conllu) {
  const uint32_t read = corpus::columns_read(model);
  if (read == 0 || is_conllu) return read;
  std::string names;
  for (const auto& [name, bit] : columns) {
    if ((read & bit) != 0) names.append(names.empty() ? "" : ", ").append(name);
  }
  throw Error(std::format("the model reads {} from its input; give it those columns, with --input conllu", names));
}

void run_parse(ParseCall call) {
  const bool is_conllu = call.input == input_conllu;
  if (call.output.kept != 0 && !is_conllu) throw CLI::ValidationError("--keep needs --input conllu");
  if (call.files.empty()) call.files.emplace_back("-");
  const Model model = open_model(call.model);
  call.output.kept |= columns_needed(model, is_conllu);
  const std::optional<Lexicon> lexicon = read_lexicon(model, call.lexicon);
  const oksa_options options{.stages = choose_stages(call, model.info().stages),
                             .input = is_conllu ? uint32_t{OKSA_INPUT_VERTICAL} : call.input,
                             .unit = OKSA_UNIT_CODE_POINTS,
                             .confidence = call.confidence ? 1U : 0U,
                             .kernels = chosen_kernels(),
                             .lexicon = lexicon ? lexicon->handle() : nullptr};
  call.output.flags = (call.ranges ? uint32_t{OKSA_WRITE_RANGES} : 0) | (call.morphs ? uint32_t{OKSA_WRITE_MORPHS} : 0);
  std::optional<Parser> splitter;
  if (!is_conllu) splitter.emplace(model, options);
  Reader reader(call.files, std::move(splitter), options.input);
  parse_all(reader, model, options, call.output, call.threads);
}

}  // namespace

void add_parse(CLI::App& app) {
  const auto call = std::make_shared<ParseCall>();
  CLI::App& command = *app.add_subcommand("parse", "Turn text into sentences, words, lemmas, tags and trees");
  command.add_option("FILE", call->files, "UTF-8 input; by default the standard input")->type_name("FILE");
  add_model_option(command, call->model);
  add_named_choice(command, "--input", call->input, inputs,
                   "Running text (the default), a sentence a line, split words, or CoNLL-U");
  add_named_choice(command, "--output", call->output.writer, outputs,
                   "The format to write, by default conllu; text and svg draw the trees");
  add_stages(command, call->stages, "What to compute; by default all that the model has");
  add_bits(command, "--keep", columns, call->output.kept,
           "CoNLL-U columns whose given values stand, and guide the rest");
  command.add_flag("--ranges", call->ranges, "Add each token's range in the input, in code points");
  command.add_flag("--morphs", call->morphs, "Add each word's morphs");
  command.add_flag("--confidence", call->confidence,
                   "Add the probabilities of each UPOS and head, and mark unseen words");
  command.add_option("--lexicon", call->lexicon, "Your own tokens, abbreviations and lemmas")->type_name("FILE");
  add_threads(command, call->threads, "The output is the same for any number");
  command.callback([call] { run_parse(*call); });
}

}  // namespace oksa::cli
