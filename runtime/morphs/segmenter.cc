#include "runtime/morphs/segmenter.h"

#include <algorithm>
#include <array>

#include "runtime/hash.h"
#include "runtime/morphs/boundaries.h"

namespace oksa::morphs {
namespace {

// A path is its cost, with the start of its last morph in the low bits, so that one minimum picks both.
constexpr uint32_t start_bits = 6;
constexpr uint32_t start_mask = (1U << start_bits) - 1;
constexpr uint32_t no_path = 1U << 31;

}  // namespace

Segmenter::Segmenter(const fb::Segmenter& table)
    : table_(&table),
      morphs_(*table.morphs()),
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

Segmenter::Core Segmenter::core(text::Spelling word) const {
  const auto is_sign = [&](size_t index) { return word[index].kind > text::Kind::digit; };
  auto end = static_cast<uint32_t>(std::min<size_t>(word.size(), longest_word));
  while (end > 0 && is_sign(end - 1)) --end;
  Core core;
  while (core.start < end && is_sign(core.start)) ++core.start;
  core.size = end - core.start;
  Cuts letters = 0;
  Cuts forced = 0;
  for (uint32_t index = 0; index < core.size; ++index) {
    const text::Character& character = word[core.start + index];
    core.labels[index] = morphs_.label(character.folded);
    letters |= Cuts{text::is_letter(character.kind)} << index;
    forced |= Cuts{core.labels[index] - 1U < forced_labels_} << index;
  }
  core.forced = forced | forced << 1;
  core.allowed = (letters | letters << 1) & all_cuts(core.size);
  return core;
}

Cuts Segmenter::cut_core(text::Spelling word, const Core& core) const {
  if (table_->boundaries() != nullptr)
    return Boundaries(*table_->boundaries()).cut(word.subspan(core.start, core.size));
#ifdef OKSA_EXTRA_SEGMENTERS
  if (table_->categories() != nullptr) {
    Tagged tagged = Categories(*table_->categories(), morphs_).tag({core.labels.data(), core.size});
    merge_non_morphs(tagged, core.size);
    return tagged.cuts;
  }
#endif
  return cheapest_path(core.labels.data(), core.size);
}

uint64_t Segmenter::key(text::Spelling word, char32_t text::Character::* form) {
  uint64_t hash = 0;
  for (const text::Character& character : word) hash = mix(hash, character.*form);
  return hash;
}

bool Segmenter::find_given(text::Spelling word, Cuts& cuts) const {
  const auto* const first = reinterpret_cast<const fb::GivenWord*>(table_->given()->Data());
  const auto* const last = first + table_->given()->size();
  const auto key_of = [](const fb::GivenWord& given) { return uint64_t{given.key_high()} << 32 | given.key_low(); };
  for (const auto form : {&text::Character::cased, &text::Character::folded}) {
    const uint64_t wanted = key(word, form);
    const auto* const found =
        std::partition_point(first, last, [&](const auto& given) { return key_of(given) < wanted; });
    if (found == last || key_of(*found) != wanted) continue;
    cuts = (Cuts{found->cuts_high()} << 32 | found->cuts_low()) & all_cuts(word.size());
    return true;
  }
  return false;
}

Cuts Segmenter::cut(text::Spelling word) const {
  const Core found = core(word);
  if (Cuts cuts = 0; table_->given() != nullptr) {
    if (find_given(word, cuts)) return cuts;
    if (found.size < word.size() && find_given(word.subspan(found.start, found.size), cuts)) return cuts << found.start;
  }
  return found.allowed == 0 ? 0 : found.apply(cut_core(word, found));
}

bool Segmenter::valid(const fb::Segmenter& table) {
  return Trie::valid(*table.morphs()) && table.costs()->size() == cost_count &&
         table.letter_costs()->size() == table.morphs()->label_count() &&
         (table.boundaries() == nullptr || Boundaries::valid(*table.boundaries())) &&
         (table.categories() == nullptr || Categories::valid(*table.categories(), *table.morphs()));
}

bool Segmenter::supported([[maybe_unused]] const fb::Segmenter& table) {
#ifdef OKSA_EXTRA_SEGMENTERS
  return true;
#else
  return table.categories() == nullptr;
#endif
}

}  // namespace oksa::morphs
