#include "compiler/clusters/clusters.h"

#include <doctest/doctest.h>

#include <cmath>
#include <map>
#include <set>

#include "compiler/clusters/hierarchy.h"
#include "compiler/random.h"

namespace oksa::clusters {
namespace {

// The mutual information of neighbouring classes, times the length of the text.
double information(std::span<const std::string_view> tokens, const std::map<std::string_view, std::string>& classes) {
  std::map<std::string, double> singles;
  std::map<std::pair<std::string, std::string>, double> pairs;
  for (size_t index = 0; index < tokens.size(); ++index) {
    ++singles[classes.at(tokens[index])];
    ++pairs[{classes.at(tokens[index]), classes.at(tokens[(index + 1) % tokens.size()])}];
  }
  double sum = 0;
  for (const auto& [pair, count] : pairs)
    sum += count * std::log(count * static_cast<double>(tokens.size()) / singles[pair.first] / singles[pair.second]);
  return sum;
}

std::map<std::string_view, std::string> paths_of(std::span<const std::string_view> tokens, size_t classes) {
  std::map<std::string_view, std::string> paths;
  for (const Member& member : cluster(tokens, classes)) paths[member.word] = member.path;
  return paths;
}

std::string noise() {
  Random random(1);
  std::string text;
  for (int index = 0; index < 400; ++index) text += std::to_string(random.below(1 + random.below(20))) + ' ';
  return text;
}

}  // namespace

TEST_CASE("words that behave alike share a cluster") {
  Random random(1);
  std::string text;
  for (int sentence = 0; sentence < 500; ++sentence)
    for (const char* kind : {"det", "noun", "verb", "stop"}) text += kind + std::to_string(random.below(8)) + ' ';
  std::set<std::pair<char, std::string>> kinds;
  std::set<std::string> paths;
  for (const auto& [word, path] : paths_of(split_words(text), 4)) {
    kinds.emplace(word[0], path);
    paths.insert(path);
  }
  CHECK(kinds.size() == 4);
  CHECK(paths.size() == 4);
}

TEST_CASE("no word gains by moving to another cluster") {
  const std::string text = noise();
  const auto tokens = split_words(text);
  const auto paths = paths_of(tokens, 5);
  const double found = information(tokens, paths);
  for (const auto& [word, own] : paths) {
    for (const auto& [other, path] : paths) {
      auto moved = paths;
      moved[word] = path;
      REQUIRE(information(tokens, moved) < found + 0.01);
    }
  }
}

TEST_CASE("the tree is the one that merging by brute force gives") {
  const std::string text = noise();
  const auto tokens = split_words(text);
  const auto paths = paths_of(tokens, 8);
  auto merged = paths;
  for (int step = 0; step < 7; ++step) {
    std::set<std::string> live;
    for (const auto& [word, path] : merged) live.insert(path);
    std::tuple<double, std::string, std::string> best(-1, "", "");
    const auto join = [&](const std::string& first, const std::string& second) {
      auto result = merged;
      for (auto& [word, path] : result)
        path = path == first || path == second ? first.substr(0, first.size() - 1) + '*' : path;
      return result;
    };
    for (const std::string& first : live)
      for (const std::string& second : live)
        if (first < second) best = std::max(best, {information(tokens, join(first, second)), first, second});
    const auto& [most, first, second] = best;
    REQUIRE(second == first.substr(0, first.size() - 1) + '1');
    merged = join(first, second);
    for (auto& [word, path] : merged) std::erase(path, '*');
  }
}

TEST_CASE("a paths file lists each word with its count") {
  CHECK(write_paths(cluster(split_words("a b\r\na"), 1000)) == "0\ta\t2\n1\tb\t1\n");
  CHECK(write_paths(cluster(split_words("a b a"), 1000, 2)) == "0\ta\t2\n");
}

TEST_CASE("a signature has the capital and the last letters") {
  CHECK(signature("Häusern") == "CUNK_rn");
  CHECK(signature("groß") == "UNK_oß");
  CHECK(signature("Ö") == "CUNK_Ö");
}

}  // namespace oksa::clusters
