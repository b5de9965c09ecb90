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

// Of two neighbouring gaps only the better has a mark. The best gap, with the bonus, says whether any has.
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
  if (best.score <= -bonus) return 0;
  if (count == 0) out[count++] = best.mark;
  return count;
}

// The constants were chosen on the Finnish and Estonian development sets. Most words are ruled out unread, for speed.
size_t Compounds::mark(text::Spelling lemma, float belief, std::span<Mark, most_marks> out) const {
  constexpr float boldness = 1.5F;
  constexpr size_t longest_short_word = 5;
  const float least_belief = lemma.size() > longest_short_word ? -3 : 0;
  if (table_->unmarked() || !(belief > least_belief)) return 0;
  const float bonus = std::min<float>((belief + boldness) * units_per_nat, table_->marked_bonus());
  return choose(lemma, static_cast<int32_t>(bonus), out);
}

bool Compounds::valid(const fb::Compounds& table) {
  const uint32_t kinds = table.marks()->size();
  bool printable = true;
  for (const uint8_t mark : *table.marks()) printable &= mark > ' ' && mark <= '~';
  return printable && kinds >= 1 && kinds <= most_kinds && table.weights()->size() >= kinds &&
         table.known()->size() >= KnownWords::bucket_cells;
}

}  // namespace oksa::morphs
