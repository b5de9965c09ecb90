#include "runtime/morphs/categories.h"

#include <algorithm>
#include <bit>

#ifdef OKSA_EXTRA_SEGMENTERS

namespace oksa::morphs {
namespace {

// A path is its cost, above the start of its last morph, above the category before that.
constexpr uint32_t cost_shift = 8;
constexpr uint32_t start_shift = 2;
constexpr uint32_t link_mask = (1U << cost_shift) - 1;
constexpr uint32_t unreached = 1U << 31;

// What should never happen still may, so that every word has a path.
constexpr uint32_t price(uint8_t cost) { return (cost == Categories::never ? 4000U : cost) << cost_shift; }

uint32_t next_cut(Cuts cuts, uint32_t start, uint32_t size) {
  const Cuts later = cuts >> start >> 1;
  return later == 0 ? size : start + 1 + static_cast<uint32_t>(std::countr_zero(later));
}

}  // namespace

// The cheapest way into `state` at `position`.
uint32_t Categories::enter(const Paths& paths, uint32_t position, uint32_t state) const {
  if (position == 0) return price(transitions_[(edge * states) + state]);
  uint32_t best = UINT32_MAX;
  for (uint32_t from = 0; from < count; ++from)
    best = std::min(best, ((paths[from] & ~link_mask) + price(transitions_[(from * states) + state])) | from);
  return best | ((position << start_shift) & link_mask);
}

Tagged Categories::tag(std::span<const uint16_t> labels) const {
  constexpr auto non_morph = static_cast<uint32_t>(Category::non_morph);
  const auto size = static_cast<uint32_t>(labels.size());
  std::array<Paths, longest_word + 1> paths;
  std::fill_n(paths.begin(), size + 1, Paths{unreached, unreached, unreached, unreached});
  for (uint32_t start = 0; start < size; ++start) {
    Paths entries;
    for (uint32_t state = 0; state < count; ++state) entries[state] = enter(paths[start], start, state);
    // Any character can be a non-morph.
    paths[start + 1][non_morph] = std::min(paths[start + 1][non_morph], entries[non_morph] + price(never - 1));
    morphs_.walk(labels.data(), start, size, [&](uint32_t end, uint32_t node) {
      if (morphs_.value(node) == 0) return;
      for (uint32_t state = 0; state < count; ++state)
        paths[end][state] = std::min(paths[end][state], entries[state] + price(emissions_[(node * count) + state]));
    });
  }
  Tagged word;
  uint32_t state = enter(paths[size], size, edge) % count;
  for (uint32_t end = size; end > 0;) {
    const uint32_t link = paths[end][state] & link_mask;
    end = link >> start_shift;
    word.cuts |= Cuts{1} << end;
    word.categories[end] = static_cast<Category>(state);
    state = link % count;
  }
  word.cuts &= ~Cuts{1};
  return word;
}

// Neighbouring non-morphs join. What they make is a suffix if it is short and follows a suffix or ends a word that has
// a stem, part of the stem before it if it is short, and else a stem, or the start of the next one.
void merge_non_morphs(Tagged& word, uint32_t size) {
  constexpr uint32_t shortest_stem = 4;
  Category before = Category::prefix;
  for (uint32_t start = 0, end = 0; start < size; start = end) {
    Category& category = word.categories[start];
    const auto next_is = [&](Category wanted) { return end < size && word.categories[end] == wanted; };
    const auto take_next = [&] {
      word.cuts &= ~(Cuts{1} << end);
      end = next_cut(word.cuts, end, size);
    };
    end = next_cut(word.cuts, start, size);
    if (category == Category::non_morph) {
      while (next_is(Category::non_morph)) take_next();
      const bool is_short = end - start < shortest_stem;
      const bool is_suffix = is_short && (before == Category::suffix || (before == Category::stem && end == size));
      category = is_suffix ? Category::suffix : Category::stem;
      if (is_short && !is_suffix && before == Category::stem) word.cuts &= ~(Cuts{1} << start);
      if (is_short && before == Category::prefix && next_is(Category::stem)) take_next();
    }
    before = category;
  }
}

}  // namespace oksa::morphs

#endif
