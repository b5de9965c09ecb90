// Brown clusters, and the signatures that stand in for rare words where there are none.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace oksa::clusters {

constexpr size_t most_classes = 4000;

struct Member {
  std::string path;
  std::string_view word;
  uint32_t count;
};

// By path, and then commonest first. If there are fewer words than classes, each is a class.
std::vector<Member> cluster(std::span<const std::string_view> tokens, size_t classes, size_t least_count = 1);

// Lines of `BITS<tab>WORD<tab>COUNT`.
std::string write_paths(std::span<const Member> members);

// `CUNK_en` for a capitalised word that ends in `en`, and `UNK_en` for any other.
std::string signature(std::string_view word, size_t letters = 2);

}  // namespace oksa::clusters
