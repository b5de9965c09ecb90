// oksa cluster: writes Brown clusters, or a text whose rare words are replaced by their clusters or signatures.
#include <algorithm>
#include <memory>
#include <ranges>
#include <unordered_map>
#include <unordered_set>

#include "cli/choice.h"
#include "cli/commands.h"
#include "compiler/clusters/bigrams.h"
#include "compiler/clusters/clusters.h"
#include "compiler/corpus/conllu.h"
#include "compiler/error.h"
#include "compiler/io/files.h"

namespace oksa::cli {
namespace {

enum class Replacement : uint8_t { clusters, signatures, none };

struct ClusterCall {
  std::string text;
  std::string treebank;
  size_t classes = 1000;
  size_t least_count = 1;
  Replacement replacement = Replacement::none;
  size_t rare = 1;
  size_t letters = 2;
};

std::unordered_set<std::string> closed_class_words(const std::string& path) {
  constexpr std::array<std::string_view, 8> closed{"ADP", "AUX", "CCONJ", "DET", "PART", "PRON", "PUNCT", "SCONJ"};
  std::unordered_set<std::string> words;
  if (path.empty()) return words;
  for (const corpus::Sentence& sentence : corpus::read_treebank(path))
    for (const corpus::Word& word : sentence.words)
      if (std::ranges::contains(closed, word.upos)) words.insert(word.form);
  return words;
}

// A word that --min-count left without a cluster gets its signature.
std::string replace_rare_words(const ClusterCall& call, std::string_view text,
                               std::span<const std::string_view> tokens) {
  const auto kept = closed_class_words(call.treebank);
  std::unordered_map<std::string_view, size_t> counts;
  for (const std::string_view token : tokens) ++counts[token];
  std::unordered_map<std::string_view, std::string> names;
  if (call.replacement == Replacement::clusters)
    for (const auto& member : clusters::cluster(tokens, call.classes, call.least_count))
      names[member.word] = "UNK_" + member.path;
  std::string out;
  const char* copied = text.data();
  for (const std::string_view token : tokens) {
    if (counts[token] > call.rare || kept.contains(std::string(token))) continue;
    out.append(copied, token.data())
        .append(names.contains(token) ? names[token] : clusters::signature(token, call.letters));
    copied = token.data() + token.size();
  }
  return out.append(copied, text.data() + text.size());
}

void run_cluster(const ClusterCall& call) {
  const std::string text = io::read_text(call.text);
  const std::vector<std::string_view> tokens = clusters::split_words(text);
  if (tokens.empty()) throw Error(io::file_name(call.text) + " has no words");
  if (call.replacement != Replacement::none) return write_output(replace_rare_words(call, text, tokens));
  const auto members = clusters::cluster(tokens, call.classes, call.least_count);
  if (members.empty()) throw Error(io::file_name(call.text) + " has no word as common as --min-count");
  write_output(clusters::write_paths(members));
}

}  // namespace

void add_cluster(CLI::App& app) {
  const auto call = std::make_shared<ClusterCall>();
  CLI::App& command = *app.add_subcommand("cluster", "Find Brown clusters, or replace a text's rare words");
  command.add_option("TEXT", call->text, "Text with spaces between its words; - is stdin")
      ->required()
      ->type_name("FILE");
  command.add_option("--classes", call->classes, "The number of clusters")
      ->check(CLI::Range(size_t{1}, clusters::most_classes))
      ->capture_default_str();
  command.add_option("--min-count", call->least_count, "Leave rarer words out")
      ->check(CLI::PositiveNumber)
      ->capture_default_str();
  auto* replace = add_choice(command, "--replace", call->replacement, {"clusters", "signatures"},
                             "Write the text, with these for its rare words");
  command.add_option("--rare", call->rare, "The highest count of a rare word")
      ->check(CLI::PositiveNumber)
      ->needs(replace)
      ->capture_default_str();
  command.add_option("--letters", call->letters, "The last letters that a signature keeps")
      ->check(CLI::Range(0, 64))
      ->needs(replace)
      ->capture_default_str();
  command.add_option("--keep-closed", call->treebank, "A treebank whose closed-class words are never replaced")
      ->needs(replace)
      ->type_name("FILE");
  command.callback([call] { run_cluster(*call); });
}

}  // namespace oksa::cli
