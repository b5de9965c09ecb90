#include "runtime/morphs/segmenter.h"

#include <algorithm>
#include <array>

namespace oksa::morphs {
namespace {

// A path is its cost, with the start of its last morph in the low bits, so that one minimum picks both.
constexpr uint32_t start_bits = 6;
constexpr uint32_t start_mask = (1U << start_bits) - 1;
constexpr uint32_t no_path = 1U << 31;

}  // namespace

Segmenter::Segmenter(const fb::Segmenter& table)
    : morphs_(*table.morphs()),
      costs_(table.costs()->data()),
      letter_costs_(table.letter_costs()->data()),
      novel_cost_(table.novel_cost()),
      forced_labels_(table.forced_labels()) {}

// Viterbi. The cheapest novel morph that ends at a place either starts one character before it or extends the last one.
Cuts Segmenter::cheapest_path(const uint16_t* labels, uint32_t size) const {
  std::array<uint32_t, longest_word + 1> paths;
  std::fill_n(paths.begin(), size + 1, no_path);
  paths[0] = 0;
  uint32_t novel = no_path;
  for (uint32_t start = 0; start < size; ++start) {
    const uint32_t before = (paths[start] & ~start_mask) | start;
    novel =
        std::min(novel, before + (novel_cost_ << start_bits)) + (uint32_t{letter_costs_[labels[start]]} << start_bits);
    paths[start + 1] = std::min(paths[start + 1], novel);
    morphs_.walk(labels, start, size, [&](uint32_t end, uint32_t node) {
      const uint8_t value = morphs_.value(node);
      const uint32_t absent = value == 0 ? no_path : 0;
      paths[end] = std::min(paths[end], (before + (uint32_t{costs_[value]} << start_bits)) | absent);
    });
  }
  Cuts cuts = 0;
  for (uint32_t start = paths[size] & start_mask; start > 0; start = paths[start] & start_mask)
    cuts |= Cuts{1} << start;
  return cuts;
}

Cuts Segmenter::cut(text::Spelling word) const {
  const auto size = static_cast<uint32_t>(std::min<size_t>(word.size(), longest_word));
  std::array<uint16_t, longest_word> labels;
  Cuts letters = 0;
  Cuts forced = 0;
  for (uint32_t index = 0; index < size; ++index) {
    labels[index] = morphs_.label(word[index].folded);
    letters |= Cuts{text::is_letter(word[index].kind)} << index;
    forced |= Cuts{labels[index] - 1U < forced_labels_} << index;
  }
  if (size < 2) return 0;
  const Cuts inside = (~Cuts{0} >> (longest_word - size)) - 1;
  return (cheapest_path(labels.data(), size) | forced | forced << 1) & (letters | letters << 1) & inside;
}

bool Segmenter::valid(const fb::Segmenter& table) {
  return Trie::valid(*table.morphs()) && table.costs()->size() == cost_count &&
         table.letter_costs()->size() == table.morphs()->label_count();
}

}  // namespace oksa::morphs
