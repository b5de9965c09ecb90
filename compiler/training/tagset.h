// Numbers a treebank's tags, features and relations.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "compiler/corpus/treebank.h"
#include "compiler/network/examples.h"
#include "runtime/syntax/transition_systems.h"
#include "schema/network_generated.h"

namespace oksa::training {

class Tagset {
 public:
  // Throws an oksa::Error if there are more labels, or longer ones, than a model can hold.
  // Past `most_bundles`, the rarest combinations of UPOS and FEATS are left out.
  Tagset(std::span<const corpus::Sentence> train, size_t most_bundles);

  [[nodiscard]] const std::vector<std::string>& upos() const { return upos_.names; }
  [[nodiscard]] size_t tag_outputs() const { return upos_.names.size() + attributes_.size() + xpos_.names.size(); }
  [[nodiscard]] size_t deprels() const { return deprels_.names.size(); }

  void describe(network::Inventory& inventory) const;
  void label_tags(const corpus::Word& source, network::Word& word) const;
  void label_arc(const corpus::Word& source, network::Word& word) const;

  // The tables, with no layers yet.
  [[nodiscard]] std::unique_ptr<fb::TagsT> tag_tables() const;
  // The parser is the graph parser if `system` is null.
  void add_parser_tables(const syntax::System* system, fb::NetworkT& network) const;

 private:
  struct Labels {
    std::vector<std::string> names;
    std::map<std::string, uint16_t, std::less<>> numbers;

    void add(const std::string& name, const char* column);
    [[nodiscard]] uint16_t find(std::string_view name) const;
  };

  struct Bundle {
    std::string feats;
    uint16_t number = 0;
  };

  void number_features(std::span<const corpus::Sentence> train, size_t most_bundles);
  void number_relations(std::span<const corpus::Sentence> train);
  [[nodiscard]] std::vector<uint16_t> parts_of(std::string_view upos, std::string_view feats) const;

  Labels upos_, xpos_, deprels_;
  std::map<std::pair<std::string, std::string>, uint16_t> features_;  // By attribute and value.
  std::vector<uint8_t> attributes_;
  std::map<std::vector<uint16_t>, Bundle> bundles_;
  bool has_lemmas_ = false;
};

}  // namespace oksa::training
