// Gathers facts about words, and keeps those of most worth in the runtime's table of known words.
#pragma once

#include <cstddef>
#include <cstdint>
#include <unordered_map>
#include <vector>

namespace oksa::morphs {

class Knowledge {
 public:
  void add(uint32_t hash, uint32_t facts, double worth) {
    Known& known = words_[hash];
    known.facts |= facts;
    known.worth += worth;
  }

  [[nodiscard]] std::vector<uint16_t> cells(size_t most_bytes) const;

 private:
  struct Known {
    uint32_t facts = 0;
    double worth = 0;
  };
  std::unordered_map<uint32_t, Known> words_;
};

}  // namespace oksa::morphs
