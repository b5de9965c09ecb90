#include "compiler/training/tagset.h"

#include <algorithm>
#include <format>
#include <ranges>

#include "compiler/commonest.h"
#include "compiler/error.h"
#include "compiler/io/files.h"
#include "compiler/model/tables.h"
#include "runtime/network/tagger.h"

namespace oksa::training {
namespace {

using network::unknown;

constexpr size_t most_labels = 4000;  // Of each column, and of feature values.

auto words_of(std::span<const corpus::Sentence> sentences) {
  return sentences | std::views::transform(&corpus::Sentence::words) | std::views::join;
}

void check_count(size_t count, size_t most, std::string_view what) {
  if (count > most) throw Error(std::format("the treebank has more than {} {}, which is a model's limit", most, what));
}

void check_label(std::string_view label, std::string_view column) {
  if (label.size() > network::longest_label || std::ranges::any_of(label, [](uint8_t byte) { return byte < ' '; })) {
    throw Error(std::format("the {} {} has a control character, or more than {} bytes", column, io::quote(label),
                            network::longest_label));
  }
}

// A name that is repeated, as some treebanks outside UD do, counts as another attribute each time.
std::vector<std::pair<std::string, std::string>> split_features(std::string_view feats) {
  std::vector<std::pair<std::string, std::string>> features;
  for (const auto item : feats | std::views::split('|')) {
    const std::string_view feature(item);
    std::string attribute(feature.substr(0, feature.find('=')));
    while (std::ranges::contains(features | std::views::keys, attribute)) attribute += '|';
    features.emplace_back(attribute, feature);
  }
  return features;
}

}  // namespace

void Tagset::Labels::add(const std::string& name, const char* column) {
  if (name.empty() || !numbers.emplace(name, names.size()).second) return;
  check_label(name, column);
  names.push_back(name);
  check_count(names.size(), most_labels, std::format("values of {}", column));
}

uint16_t Tagset::Labels::find(std::string_view name) const {
  const auto found = numbers.find(name);
  return found == numbers.end() ? unknown : found->second;
}

Tagset::Tagset(std::span<const corpus::Sentence> train, size_t most_bundles) {
  for (const corpus::Word& word : words_of(train)) {
    upos_.add(word.upos, "UPOS");
    xpos_.add(word.xpos, "XPOS");
    has_lemmas_ = has_lemmas_ || !word.lemma.empty();
  }
  number_features(train, most_bundles);
  number_relations(train);
  check_count(tag_outputs(), network::most_outputs, "tags and feature values");
}

void Tagset::number_features(std::span<const corpus::Sentence> train, size_t most_bundles) {
  std::map<std::pair<std::string_view, std::string_view>, size_t> counts;
  for (const corpus::Word& word : words_of(train)) {
    if (!word.upos.empty()) ++counts[{word.upos, word.feats}];
  }
  const auto kept = commonest(counts, most_bundles);
  for (const std::string_view feats : kept | std::views::values) {
    check_label(feats, "FEATS");
    for (const auto& feature : split_features(feats)) features_.emplace(feature, 0);
  }
  check_count(features_.size(), most_labels, "feature values");
  std::map<std::string, uint8_t> attributes;
  for (auto& [feature, part] : features_) {
    part = static_cast<uint16_t>(upos_.names.size() + attributes_.size());
    attributes_.push_back(attributes.emplace(feature.first, attributes.size()).first->second);
    check_count(attributes.size(), network::most_attributes, "feature names");
  }
  for (const auto& [upos, feats] : kept) bundles_.emplace(parts_of(upos, feats), std::string(feats));
  uint16_t next = 0;
  for (Bundle& bundle : bundles_ | std::views::values) bundle.number = next++;
}

void Tagset::number_relations(std::span<const corpus::Sentence> train) {
  std::map<std::string, size_t> of_roots{{"root", 0}};
  for (const corpus::Word& word : words_of(train)) {
    if (word.head == 0 && !word.deprel.empty()) ++of_roots[word.deprel];
  }
  deprels_.add(commonest(of_roots, 1).front(), "DEPREL");
  for (const corpus::Word& word : words_of(train)) {
    if (word.head != 0) deprels_.add(word.deprel, "DEPREL");
  }
  if (deprels_.find("parataxis") == unknown) deprels_.add("dep", "DEPREL");
  if (deprels_.names.size() == 1) deprels_.add("root", "DEPREL");
}

std::vector<uint16_t> Tagset::parts_of(std::string_view upos, std::string_view feats) const {
  std::vector<uint16_t> parts{upos_.find(upos)};
  for (const auto& feature : split_features(feats)) {
    const auto found = features_.find(feature);
    parts.push_back(found == features_.end() ? unknown : found->second);
  }
  std::ranges::sort(parts);
  return parts;
}

void Tagset::describe(network::Inventory& inventory) const {
  const auto upos_count = static_cast<uint16_t>(upos_.names.size());
  inventory.upos = {.first = 0, .count = upos_count};
  inventory.xpos = {.first = static_cast<uint16_t>(upos_count + attributes_.size()),
                    .count = static_cast<uint16_t>(xpos_.names.size())};
  for (size_t index = 0; index < attributes_.size(); ++index) {
    if (attributes_[index] == inventory.attributes.size())
      inventory.attributes.push_back({.first = static_cast<uint16_t>(upos_count + index)});
    ++inventory.attributes.back().count;
  }
  inventory.bundles.assign_range(bundles_ | std::views::keys);
}

// A word that lacks both its lemma and its features was left unannotated, which is not the same as having none.
void Tagset::label_tags(const corpus::Word& source, network::Word& word) const {
  word.upos = upos_.find(source.upos);
  word.xpos = xpos_.find(source.xpos);
  if (has_lemmas_ && source.lemma.empty() && source.feats.empty()) return;
  if (const auto found = bundles_.find(parts_of(source.upos, source.feats)); found != bundles_.end())
    word.bundle = found->second.number;
}

void Tagset::label_arc(const corpus::Word& source, network::Word& word) const {
  word.head = static_cast<uint16_t>(source.head.value_or(unknown));
  word.deprel = deprels_.find(source.deprel);
}

std::unique_ptr<fb::TagsT> Tagset::tag_tables() const {
  auto tags = std::make_unique<fb::TagsT>();
  tags->upos = make_strings(upos_.names);
  tags->xpos = make_strings(xpos_.names);
  tags->attributes = attributes_;
  tags->starts.push_back(0);
  tags->sharpness = 1;
  std::vector<std::string> feats;
  std::map<uint32_t, uint16_t> keys;
  for (const auto& [parts, bundle] : bundles_) {
    feats.push_back(bundle.feats);
    keys[network::bundle_key(parts)] = bundle.number;
    tags->parts.append_range(parts);
    tags->starts.push_back(static_cast<uint32_t>(tags->parts.size()));
  }
  tags->feats = make_strings(feats);
  tags->bundles = make_key_table(keys);
  return tags;
}

void Tagset::add_parser_tables(const syntax::System* system, fb::NetworkT& network) const {
  const auto add = [&]<class Table>(std::unique_ptr<Table>& table) {
    table = std::make_unique<Table>();
    table->deprels = make_strings(deprels_.names);
    table->join_deprel = deprels_.find(deprels_.find("parataxis") != unknown ? "parataxis" : "dep");
    table->sharpness = 1;
  };
  if (system == nullptr) return add(network.graph);
  add(network.transitions);
  network.transitions->system = static_cast<uint8_t>(system - syntax::transition_systems().data());
}

}  // namespace oksa::training
