#include "compiler/training/word_clusters.h"

#include <cstring>
#include <map>
#include <string>
#include <vector>

#include "compiler/clusters/clusters.h"
#include "compiler/commonest.h"
#include "compiler/model/tables.h"

namespace oksa::training {

std::unique_ptr<fb::KeyTableT> make_cluster_table(std::span<const uint32_t> text, size_t most_words) {
  constexpr size_t classes = 500;
  constexpr size_t least_count = 2;
  std::vector<std::string_view> tokens;
  tokens.reserve(text.size());
  for (const uint32_t& key : text) tokens.emplace_back(reinterpret_cast<const char*>(&key), sizeof key);
  std::map<std::string, uint16_t> numbers;
  std::map<uint32_t, uint16_t> found;
  std::map<uint32_t, uint32_t> counts;
  for (const clusters::Member& member : clusters::cluster(tokens, classes, least_count)) {
    uint32_t key = 0;
    std::memcpy(&key, member.word.data(), sizeof key);
    found[key] = numbers.emplace(member.path, numbers.size()).first->second;
    counts[key] = member.count;
  }
  std::map<uint32_t, uint16_t> kept;
  for (const uint32_t key : commonest(counts, most_words)) kept[key] = found[key];
  return make_key_table(kept);
}

}  // namespace oksa::training
