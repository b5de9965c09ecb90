// Finds the edit scripts that a treebank's lemmas need, and each word's right answers.
#pragma once

#include <compare>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "compiler/corpus/treebank.h"
#include "compiler/model/tables.h"
#include "compiler/morphs/spelling.h"
#include "compiler/network/examples.h"
#include "runtime/lemmas/scripts.h"

namespace oksa::lemmas {

struct Script {
  uint32_t group = 0;  // Its key, or 0 if it may fit any word.
  uint8_t cut_length = 0;
  std::string added_suffix;
  std::string cut_prefix;
  std::string added_prefix;

  auto operator<=>(const Script&) const = default;
};

// Keeps the longest stretch that the two share. There is none if the change passes the runtime's limits.
std::optional<Script> derive_script(text::Spelling form, text::Spelling lemma);

class ScriptSet {
 public:
  ScriptSet(const text::Alphabet& alphabet, std::span<const corpus::Sentence> train, size_t most_scripts,
            size_t most_known);

  [[nodiscard]] size_t outputs() const;

  // The outputs of the scripts that fit a word.
  [[nodiscard]] std::vector<uint16_t> fitting(text::Spelling form) const;

  // Sets the answers of an example's word, whose form has the `fitting` scripts.
  void label(const corpus::Word& source, std::span<const uint16_t> fitting, network::Word& word);

  // The tables, with no exceptions and no layer yet.
  [[nodiscard]] std::unique_ptr<fb::LemmasT> tables() const;

 private:
  void choose_scripts(const std::map<Script, size_t>& forms, size_t most_scripts);
  [[nodiscard]] std::unique_ptr<fb::ScriptsT> script_tables() const;
  [[nodiscard]] uint8_t right_casings(text::Spelling form, Edit edit, text::Spelling lemma,
                                      network::Lettering lettering) const;

  text::Alphabet alphabet_;
  morphs::Speller form_speller_;
  morphs::Speller lemma_speller_;
  std::u32string marks_;
  std::map<Script, uint16_t> numbers_;
  std::vector<uint64_t> known_;
  std::optional<Packed<fb::Scripts>> packed_;
};

}  // namespace oksa::lemmas
