#include "compiler/clusters/clusters.h"

#include <algorithm>
#include <format>
#include <iterator>

#include "compiler/clusters/hierarchy.h"
#include "compiler/text/unicode.h"

namespace oksa::clusters {

std::vector<Member> cluster(std::span<const std::string_view> tokens, size_t classes, size_t least_count) {
  const Bigrams text = count_bigrams(tokens, least_count);
  if (text.words.empty()) return {};
  const Classes found = find_classes(text, std::min(classes, text.words.size()));
  const std::vector<std::string> paths = find_paths(found);
  std::vector<Member> members;
  members.reserve(text.words.size());
  for (size_t word = 0; word < text.words.size(); ++word)
    members.push_back({paths[found.of_word[word]], text.words[word], text.counts[word]});
  std::ranges::stable_sort(members, {}, &Member::path);
  return members;
}

std::string write_paths(std::span<const Member> members) {
  std::string out;
  for (const auto& [path, word, count] : members)
    std::format_to(std::back_inserter(out), "{}\t{}\t{}\n", path, word, count);
  return out;
}

std::string signature(std::string_view word, size_t letters) {
  const std::u32string codes = text::decode(word);
  const bool is_capital = !codes.empty() && text::kind_of(codes.front()) == text::Kind::upper;
  const std::string ending = text::encode(codes.substr(codes.size() - std::min(codes.size(), letters)));
  return (is_capital ? "CUNK" : "UNK") + (ending.empty() ? "" : '_' + ending);
}

}  // namespace oksa::clusters
