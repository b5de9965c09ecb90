// oksa segment and oksa join: cut the words of a text into morphs, and put them together again.
#include <format>
#include <memory>
#include <ranges>
#include <unordered_map>
#include <utility>

#include "cli/choice.h"
#include "cli/commands.h"
#include "cli/filter.h"
#include "cli/models.h"
#include "compiler/corpus/conllu.h"
#include "compiler/error.h"
#include "compiler/io/files.h"
#include "compiler/morphs/cutter.h"
#include "compiler/morphs/markers.h"
#include "compiler/morphs/schemes.h"
#include "runtime/model/file.h"

namespace oksa::cli {
namespace {

using morphs::Cutter;
using morphs::Scheme;

enum class Output : uint8_t { plain, markers, morfessor, conllu };

struct SegmentCall {
  std::vector<std::string> files;
  std::vector<std::string> models{""};
  Output output = Output::plain;
  Scheme scheme = Scheme::farthest_first;
  size_t votes = 0;
  size_t n_best = 0;
};

void append_spaced(std::span<const std::string_view> pieces, std::string& out) {
  out += pieces.front();
  for (const std::string_view piece : pieces.subspan(1)) (out += ' ') += piece;
}

void write_text(const SegmentCall& call, Cutter& cutter) {
  const bool has_markers = call.output == Output::markers;
  const auto append = has_markers ? morphs::append_marked : append_spaced;
  filter_lines(call.files, has_markers ? ByteOrderMark::kept : ByteOrderMark::dropped,
               [&](std::string_view lines, std::string& out) {
                 morphs::for_each_word(lines, cutter.alphabet(), [&](std::string_view piece, bool is_word) {
                   is_word ? append(cutter.cut(piece), out) : void(out += piece);
                 });
               });
}

void filter_words(const SegmentCall& call, const Cutter& cutter, const LineFilter& filter) {
  filter_lines(call.files, ByteOrderMark::dropped, [&](std::string_view lines, std::string& out) {
    morphs::for_each_word(lines, cutter.alphabet(), [&](std::string_view piece, bool is_word) {
      if (is_word) filter(piece, out);
    });
  });
}

void write_n_best(const SegmentCall& call, Cutter& cutter) {
  filter_words(call, cutter, [&](std::string_view word, std::string& out) {
    for (const auto& [pieces, cost] : cutter.n_best(word, call.n_best)) {
      out += std::format("{}\t{:.2f}\t", word, cost);
      append_spaced(pieces, out);
      out += '\n';
    }
  });
}

void write_morfessor(const SegmentCall& call, Cutter& cutter) {
  std::unordered_map<std::string, uint64_t> counts;
  std::vector<const std::pair<const std::string, uint64_t>*> in_order;
  filter_words(call, cutter, [&](std::string_view word, std::string&) {
    auto& entry = *counts.try_emplace(std::string(word)).first;
    if (entry.second++ == 0) in_order.push_back(&entry);
  });
  std::string out;
  for (const auto* entry : in_order) {
    const auto pieces = cutter.cut(entry->first);
    out += std::to_string(entry->second);
    std::string_view separator = " ";
    for (const auto [piece, tag] : std::views::zip(pieces, cutter.tags(entry->first)))
      out.append(std::exchange(separator, " + ")).append(piece).append(tag);
    out += '\n';
  }
  write_output(out);
}

void write_conllu(const SegmentCall& call, Cutter& cutter) {
  const bool needs_tags = morphs::reads_upos(call.scheme);
  for (const std::string& path : call.files) {
    const std::string text = io::read_text(path);
    if (!text.contains('\t') && !text.contains('_') && text.find_first_not_of(" \r\n") != std::string::npos)
      throw Error(io::file_name(path) +
                  " is not CoNLL-U, which --output conllu reads; `oksa parse` makes it from text");
    std::string out;
    for (corpus::Sentence& sentence : corpus::parse_treebank(text, io::file_name(path))) {
      for (corpus::Word& word : sentence.words) {
        if (needs_tags && word.upos.empty())
          throw Error(std::format("{}:{}: UPOS is missing, and this scheme needs it", io::file_name(path), word.line));
        morphs::apply_scheme(call.scheme, cutter.cut(word.form), word);
      }
      corpus::write_sentence(sentence, out);
    }
    write_output(out);
  }
}

void check_call(const SegmentCall& call, bool has_scheme) {
  if (call.votes > call.models.size()) throw CLI::ValidationError("--votes is more than the number of models");
  if (call.n_best > 0 && call.models.size() > 1) throw CLI::ValidationError("--n-best takes one model");
  if (has_scheme && call.output != Output::conllu) throw CLI::ValidationError("--scheme needs --output conllu");
}

void run_segment(const SegmentCall& call) {
  std::vector<Model> models;
  std::vector<const fb::Model*> roots;
  for (const std::string& name : call.models) {
    roots.push_back(&model::root(models.emplace_back(open_model(name)).handle()));
    if (roots.back()->segmenter() == nullptr) throw Error(io::quote(name) + " was trained without the morphs stage");
  }
  if (call.n_best > 0 && roots.front()->segmenter()->categories() != nullptr)
    throw Error("a FlatCat model has no --n-best; use another method");
  Cutter cutter(roots, call.votes > 0 ? call.votes : (roots.size() / 2) + 1);
  if (call.n_best > 0) return write_n_best(call, cutter);
  if (call.output == Output::morfessor) return write_morfessor(call, cutter);
  if (call.output == Output::conllu) return write_conllu(call, cutter);
  write_text(call, cutter);
}

}  // namespace

void add_segment(CLI::App& app) {
  const auto call = std::make_shared<SegmentCall>();
  CLI::App& command = *app.add_subcommand("segment", "Cut the words of a text into morphs");
  add_input_files(command, call->files, "Text, or CoNLL-U for --output conllu; by default the standard input");
  command.add_option("-m,--model", call->models, "A model file or a language's code; by default Finnish. Several vote")
      ->allow_extra_args(false)
      ->type_name("MODEL");
  command.add_option("--votes", call->votes, "The models that must agree on a cut; by default over half")
      ->check(CLI::PositiveNumber);
  auto* output = add_choice(command, "--output", call->output, {"plain", "markers", "morfessor", "conllu"},
                            "By default plain: spaces between morphs");
  auto* scheme =
      add_choice(command, "--scheme", call->scheme, {morphs::scheme_names.begin(), morphs::scheme_names.end()},
                 "How morphs become LEMMA and FEATS; by default F-C");
  command.add_option("--n-best", call->n_best, "Write this many analyses of each word, with their costs")
      ->check(CLI::Range(1, 1000))
      ->excludes(output);
  command.callback([call, scheme] {
    check_call(*call, scheme->count() > 0);
    run_segment(*call);
  });
}

void add_join(CLI::App& app) {
  const auto files = std::make_shared<std::vector<std::string>>();
  CLI::App& command = *app.add_subcommand("join", "Join the morphs that segment --output markers has marked");
  add_input_files(command, *files, "Text with markers; by default the standard input");
  command.callback([files] { filter_lines(*files, ByteOrderMark::kept, morphs::append_joined); });
}

}  // namespace oksa::cli
