#include "runtime/morphs/compounds.h"

#include <algorithm>

#include "runtime/morphs/compound_features.h"

namespace oksa::morphs {
namespace {

struct Choice {
  int32_t score = INT32_MIN;
  Compounds::Mark mark{};
};

Choice best_mark(const fb::Compounds& table, const CompoundFeatures& features, text::Spelling lemma,
                 uint32_t position) {
  const uint32_t kinds = table.marks()->size();
  const uint32_t row_count = table.weights()->size() / kinds;
  const CompoundFeatures::Rows rows = features.rows(position, row_count);
  const bool replaces = lemma[position].folded == U'-' && position + 1 < lemma.size();
  Choice best;
  for (uint32_t kind = 0; kind < kinds; ++kind) {
    const int8_t* const weights = table.weights()->data() + (size_t{kind} * row_count);
    int32_t score = 0;
    for (const uint32_t row : rows) score += weights[row];
    if (score <= best.score) continue;
    best = {score, {static_cast<uint8_t>(position), static_cast<char>(table.marks()->Get(kind)), replaces}};
  }
  return best;
}

}  // namespace

// Of two neighbouring gaps only the better has a mark. The bonus helps only the best gap of the lemma.
size_t Compounds::choose(text::Spelling lemma, int32_t bonus, std::span<Mark, most_marks> out) const {
  const CompoundFeatures features(lemma, KnownWords({table_->known()->data(), table_->known()->size()}));
  size_t count = 0;
  int32_t last_score = 0;
  Choice best;
  for (uint32_t position = 1; position < features.size(); ++position) {
    const Choice choice = best_mark(*table_, features, lemma, position);
    if (choice.score > best.score) best = choice;
    if (choice.score <= 0) continue;
    const bool has_neighbour = count > 0 && out[count - 1].position + 1U == position;
    if (has_neighbour ? choice.score <= last_score : count == most_marks) continue;
    count += has_neighbour ? 0 : 1;
    out[count - 1] = choice.mark;
    last_score = choice.score;
  }
  if (count == 0 && best.score > -bonus) out[count++] = best.mark;
  return count;
}

bool Compounds::valid(const fb::Compounds& table) {
  const uint32_t kinds = table.marks()->size();
  bool printable = true;
  for (const uint8_t mark : *table.marks()) printable &= mark > ' ' && mark <= '~';
  return printable && kinds >= 1 && kinds <= most_kinds && table.weights()->size() >= kinds &&
         table.known()->size() >= KnownWords::bucket_cells;
}

}  // namespace oksa::morphs
