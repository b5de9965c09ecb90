#include "compiler/morphs/schemes.h"

#include <algorithm>
#include <format>
#include <ranges>
#include <string>

#include "compiler/text/unicode.h"

namespace oksa::morphs {
namespace {

bool is_sign(const corpus::Word& word) {
  if (!word.upos.empty()) return word.upos == "PUNCT" || word.upos == "SYM";
  return std::ranges::all_of(text::decode(word.form),
                             [](char32_t code) { return text::kind_of(code) > text::Kind::digit; });
}

// The characters that FEATS is parsed by are written as in a URL.
std::string escaped(std::string_view morph) {
  std::string value;
  for (const char byte : morph)
    value += std::string_view("|=, %").contains(byte) ? std::format("%{:02X}", byte) : std::string(1, byte);
  return value;
}

}  // namespace

void apply_scheme(Scheme scheme, std::span<const std::string_view> morphs, corpus::Word& word) {
  word.lemma = word.form;
  word.feats.clear();
  if (is_sign(word)) return;
  const size_t roots = root_morphs(scheme, morphs.size());
  word.lemma.assign_range(morphs.first(roots) | std::views::join);
  word.lemma.erase(word.lemma.find_last_not_of(' ') + 1);
  if (!has_suffixes(scheme, word.upos)) return;
  const auto suffixes = morphs.subspan(roots);
  if (suffixes.empty()) word.feats = "root=" + escaped(word.lemma);
  for (size_t number = 1; number <= suffixes.size(); ++number) {
    const std::string_view suffix = suffixes[suffix_index(scheme, number, suffixes.size())];
    word.feats += std::format("{}suffix{}={}", number > 1 ? "|" : "", number, escaped(suffix));
  }
}

}  // namespace oksa::morphs
