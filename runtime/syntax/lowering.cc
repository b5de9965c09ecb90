#include "runtime/syntax/lowering.h"

#include <limits>

#include "runtime/syntax/tree_decoder.h"

namespace oksa::syntax {

void lower(std::span<Attachment> words, const uint16_t* lifts) {
  for (size_t word = 1; word <= words.size(); ++word) {
    const size_t lifted_head = words[word - 1].head;
    if (lifts[word - 1] == 0 || lifted_head == 0) continue;
    size_t least_cost = std::numeric_limits<size_t>::max();
    for (size_t candidate = 1; candidate <= words.size(); ++candidate) {
      if (candidate == lifted_head || words[candidate - 1].deprel != lifts[word - 1]) continue;
      // Depth counts first, and then distance.
      size_t cost = std::max(word, candidate) - std::min(word, candidate);
      size_t above = candidate;
      for (; above != 0 && above != word && above != lifted_head; above = words[above - 1].head) cost += most_words;
      if (above != lifted_head || cost >= least_cost) continue;
      least_cost = cost;
      words[word - 1].head = static_cast<uint16_t>(candidate);
    }
  }
}

}  // namespace oksa::syntax
