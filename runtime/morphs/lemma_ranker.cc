#include "runtime/morphs/lemma_ranker.h"

#include <algorithm>

#include "runtime/utf8.h"

namespace oksa::morphs {

LemmaRanker::LemmaRanker(const fb::LemmaRanker& table, const text::Alphabet& alphabet)
    : alphabet_(alphabet),
      edits_(table),
      known_({table.known()->data(), table.known()->size()}),
      weights_(table.lemma_weights()->data(), table.lemma_weights()->size()),
      irregular_(*table.irregular()),
      irregular_lemmas_(*table.irregular_lemmas()) {}

uint32_t LemmaRanker::known_hash(text::Spelling word) {
  uint32_t hash = 0;
  for (size_t index = word.size(); index-- > 0;) hash = extend(hash, word[index].folded);
  return hash;
}

uint32_t LemmaRanker::facts(text::Spelling lemma) const { return known_.facts(known_hash(lemma)); }

uint32_t LemmaRanker::irregular_key(text::Spelling word, char32_t text::Character::* form, uint32_t rank) {
  uint64_t hash = uint64_t{rank} << 32;
  for (const text::Character& character : word) hash = mix(hash, character.*form);
  return finish(hash);
}

bool LemmaRanker::has_candidates(text::Spelling word) {
  return word.size() <= longest_word && std::ranges::any_of(word, text::is_letter, &text::Character::kind);
}

uint32_t LemmaRanker::shape_of(text::Spelling word) {
  const auto is_upper = [](const text::Character& character) { return character.kind == text::Kind::upper; };
  if (std::ranges::any_of(word.subspan(1), is_upper)) return 2;
  return is_upper(word[0]) ? 1 : 0;
}

LemmaRanker::Evidence LemmaRanker::examine(text::Spelling word, const Edit& edit) const {
  constexpr uint32_t shortest_part = 3;
  std::array<char32_t, LemmaEdits::longest_addition> added;
  uint32_t added_count = 0;
  const std::string_view addition = edits_.addition(edit);
  for (size_t position = 0; position < addition.size();) added[added_count++] = utf8::decode(addition, position);
  Evidence lemma{.size = added_count + edit.end - edit.start,
                 .change = (edit.end < word.size() ? 1U : 0U) + (added_count > 0 ? 2U : 0U)};
  for (uint32_t length = 1; length <= lemma.size; ++length) {
    lemma.hash = extend(
        lemma.hash, length <= added_count ? added[added_count - length] : word[edit.end + added_count - length].folded);
    if (length - 2 < lemma.endings.size()) lemma.endings[length - 2] = lemma.hash;
    if (length < lemma.size && (length < shortest_part || length + 2 > lemma.size)) continue;
    const uint32_t facts = known_.facts(lemma.hash);
    const uint32_t part = std::min<uint32_t>(length, 7) << KnownWords::fact_bits | facts;
    if (length == lemma.size) {
      lemma.facts = facts;
    } else {
      lemma.last_word = facts != 0 ? part : lemma.last_word;
      lemma.last_part = (facts & small_lemma) != 0 ? part : lemma.last_part;
    }
  }
  return lemma;
}

LemmaRanker::Rows LemmaRanker::rows(const Evidence& lemma, uint32_t casing) const {
  const uint32_t is_new = (lemma.facts & (small_lemma | capital_lemma)) == 0 ? 1 : 0;
  Rows rows{casing << 8 | lemma.change << 4 | lemma.facts,
            std::min<uint32_t>(lemma.size, 9) << 4 | lemma.facts,
            lemma.last_part << 1 | is_new,
            lemma.last_word << 1 | is_new,
            casing << 8 | lemma.last_part >> 4 << 1 | is_new,
            lemma.endings[0] + casing,
            lemma.endings[1],
            lemma.endings[2],
            lemma.endings[3],
            lemma.hash + casing};
  for (uint32_t index = 0; index < rows.size(); ++index)
    rows[index] = scale_down(extend(feature_kind(index), rows[index]), static_cast<uint32_t>(weights_.size()));
  return rows;
}

std::string_view LemmaRanker::spell(text::Spelling word, const Candidate& candidate, char* out) const {
  char* end = out;
  for (uint32_t index = candidate.edit.start; index < candidate.edit.end; ++index) {
    const bool is_capital = candidate.casing == Casing::title && end == out;
    const char32_t folded = is_capital ? alphabet_.upper(word[index].folded) : word[index].folded;
    end = utf8::encode(candidate.casing == Casing::kept ? word[index].cased : folded, end);
  }
  return {out, std::ranges::copy(edits_.addition(candidate.edit), end).out};
}

size_t LemmaRanker::find_irregular(text::Spelling word, std::span<std::string_view> lemmas) const {
  uint32_t count = 0;
  for (const auto form : {&text::Character::cased, &text::Character::folded}) {
    for (; count < lemmas.size(); ++count) {
      const uint16_t found = irregular_.find(irregular_key(word, form, count));
      if (found == KeyTable::missing) break;
      lemmas[count] = irregular_lemmas_[found];
    }
    if (count > 0 || shape_of(word) == 0) break;
  }
  return count;
}

size_t LemmaRanker::rank(text::Spelling word, std::span<std::string_view> lemmas, char* buffer) const {
  if (!has_candidates(word)) return 0;
  size_t count = find_irregular(word, lemmas);
  std::array<Candidate, size_t{3} * LemmaEdits::most_edits> candidates;
  size_t size = 0;
  for_each_candidate(word, [&](Candidate candidate, const Rows& rows) {
    for (const uint32_t row : rows) candidate.edit.score += weights_[row];
    size_t place = size++;
    for (; place > 0 && candidates[place - 1].edit.score < candidate.edit.score; --place)
      candidates[place] = candidates[place - 1];
    candidates[place] = candidate;
  });
  for (size_t index = 0; index < size && count < lemmas.size(); ++index) {
    const std::string_view lemma = spell(word, candidates[index], buffer);
    if (std::find(lemmas.data(), lemmas.data() + count, lemma) != lemmas.data() + count) continue;
    lemmas[count++] = lemma;
    buffer += lemma.size();
  }
  return count;
}

bool LemmaRanker::valid(const fb::LemmaRanker& table) {
  return LemmaEdits::valid(table) && !table.lemma_weights()->empty() &&
         table.known()->size() >= KnownWords::bucket_cells &&
         Strings::valid(*table.irregular_lemmas(), longest_lemma) &&
         KeyTable::valid(*table.irregular(), Strings(*table.irregular_lemmas()).size());
}

}  // namespace oksa::morphs
