// Cuts a word into morphs.
#pragma once

#include <cstddef>
#include <cstdint>

#include "runtime/morphs/categories.h"
#include "runtime/morphs/cuts.h"
#include "runtime/morphs/trie.h"
#include "runtime/text/character.h"
#include "schema/morphs_generated.h"

namespace oksa::morphs {

class Segmenter {
 public:
  static constexpr uint32_t cost_count = 256;
  static constexpr int32_t units_per_nat = 256;

  // The table must be `valid` and `supported`.
  explicit Segmenter(const fb::Segmenter& table);

  // An annotated word comes out as given. In any other, punctuation at either end stays with its neighbour, and two
  // characters of which neither is a letter stay together.
  [[nodiscard]] Cuts cut(text::Spelling word) const;

  // The key of a word among the `given`, in its own case or folded.
  static uint64_t key(text::Spelling word, char32_t text::Character::* form);

  // The stretch of a word that the statistics see, and what the rules say of its cuts.
  struct Core {
    uint32_t start = 0;
    uint32_t size = 0;
    Cuts forced = 0;  // These two count from `start`.
    Cuts allowed = 0;
    std::array<uint16_t, longest_word> labels;

    [[nodiscard]] Cuts apply(Cuts cuts) const { return ((cuts | forced) & allowed) << start; }
  };
  [[nodiscard]] Core core(text::Spelling word) const;

  static bool valid(const fb::Segmenter& table);

  // Whether this build has the code that the table needs.
  static bool supported(const fb::Segmenter& table);

 private:
  [[nodiscard]] Cuts cheapest_path(const uint16_t* labels, uint32_t size) const;
  [[nodiscard]] Cuts cut_core(text::Spelling word, const Core& core) const;
  bool find_given(text::Spelling word, Cuts& cuts) const;

  const fb::Segmenter* table_;
  Trie morphs_;
  const uint16_t* costs_;
  const uint16_t* letter_costs_;
  uint32_t novel_cost_;
  uint32_t forced_labels_;
};

}  // namespace oksa::morphs
