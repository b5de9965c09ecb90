// oksa lemmas: writes each word's likeliest lemmas, or the parts of its likeliest, without parsing.
#include <functional>
#include <memory>

#include "cli/commands.h"
#include "cli/filter.h"
#include "cli/models.h"
#include "compiler/error.h"
#include "compiler/io/files.h"
#include "compiler/morphs/cutter.h"
#include "runtime/model/file.h"

namespace oksa::cli {
namespace {

struct LemmasCall {
  std::vector<std::string> files;
  std::string model;
  size_t most = 3;
  bool parts = false;
};

class Lister {
 public:
  Lister(const LemmasCall& call, const Model& model) : call_(&call), model_(model.handle()) {}

  // Half of any text is a few thousand words, so their lines are kept.
  const std::string& line(std::string_view word) {
    std::string& line = lines_[std::hash<std::string_view>{}(word) % lines_.size()];
    if (line.starts_with(word) && line[word.size()] == '\t') return line;
    check(call_->parts ? oksa_parts(model_, string_of(word), {}, OKSA_UNIT_BYTES, lookup_.get())
                       : oksa_lemmas(model_, string_of(word), call_->most, lookup_.get()));
    line = word;
    if (call_->parts) (line += '\t') += view(lookup_->lemma);
    for (const oksa_piece& piece : std::span(lookup_->pieces, lookup_->count)) (line += '\t') += view(piece.lemma);
    return line += '\n';
  }

 private:
  const LemmasCall* call_;
  const oksa_model* model_;
  std::unique_ptr<oksa_lookup> lookup_ = std::make_unique<oksa_lookup>();
  std::vector<std::string> lines_ = std::vector<std::string>(size_t{1} << 15);
};

void run_lemmas(const LemmasCall& call) {
  const Model model = open_model(call.model);
  const fb::Model& root = model::root(model.handle());
  if (root.lemma_ranker() == nullptr)
    throw Error("the model has no table for the lemmas of lone words; train a base model with the lemmas stage");
  const text::Alphabet alphabet(*root.text()->alphabet());
  Lister lister(call, model);
  filter_lines(call.files, ByteOrderMark::dropped, [&](std::string_view lines, std::string& out) {
    morphs::for_each_word(lines, alphabet, [&](std::string_view word, bool is_word) {
      if (is_word) out += lister.line(word);
    });
  });
}

}  // namespace

void add_lemmas(CLI::App& app) {
  const auto call = std::make_shared<LemmasCall>();
  CLI::App& command = *app.add_subcommand("lemmas", "List each word's likeliest lemmas, without its context");
  add_input_files(command, call->files, "Words, with spaces or line breaks between; by default the standard input");
  add_model_option(command, call->model);
  auto* parts = command.add_flag("--parts", call->parts, "Write the likeliest lemma, and then those of its parts");
  command.add_option("--top", call->most, "The most lemmas for a word")
      ->check(CLI::Range(1, int{OKSA_MOST_LEMMAS}))
      ->excludes(parts)
      ->capture_default_str();
  command.callback([call] { run_lemmas(*call); });
}

}  // namespace oksa::cli
