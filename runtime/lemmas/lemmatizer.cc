#include "runtime/lemmas/lemmatizer.h"

#include <limits>

#include "runtime/utf8.h"

namespace oksa::lemmas {
namespace {

// Normalising loses the difference between one quote or emoji and another, which a lemma should keep.
bool is_own_lemma(text::Spelling word, std::string_view upos) {
  const text::Kind lowest = upos == "PUNCT" ? text::Kind::punctuation : text::Kind::symbol;
  return word.size() > longest_word ||
         std::ranges::all_of(word, [&](const auto& letter) { return letter.kind >= lowest; });
}

// An edit of a form that holds a space can leave it at either end.
text::Spelling without_outer_spaces(text::Spelling lemma) {
  while (!lemma.empty() && lemma.front().folded == ' ') lemma = lemma.subspan(1);
  while (!lemma.empty() && lemma.back().folded == ' ') lemma = lemma.first(lemma.size() - 1);
  return lemma;
}

}  // namespace

// What the network says, with its few best edits in order.
struct Lemmatizer::Choice {
  static constexpr size_t most_edits = 6;

  std::array<Edit, most_edits + 1> edits;
  std::array<float, most_edits + 1> scores;
  size_t count = 0;
  Casing casing = Casing::kept;
  float odds_of_marks = 0;

  void add(Edit edit, float score) {
    size_t place = count;
    for (; place > 0 && scores[place - 1] < score; --place) {
      edits[place] = edits[place - 1];
      scores[place] = scores[place - 1];
    }
    edits[place] = edit;
    scores[place] = score;
    count = std::min(count + 1, most_edits);
  }
};

uint32_t exception_key(text::Spelling word, std::string_view upos) {
  return finish(mix(text::folded_hash(word), ending_hash({}, upos)));
}

Lemmatizer::Lemmatizer(const fb::Lemmas& lemmas, const fb::Compounds* compounds, const text::Alphabet& alphabet,
                       network::Weights weights, Arena& arena)
    : alphabet_(alphabet),
      scripts_(*lemmas.scripts()),
      scorer_(network::matrix_of(*lemmas.scores(), weights)),
      known_(*lemmas.known()),
      lemma_bonus_(lemmas.lemma_bonus()),
      ending_bonus_(lemmas.ending_bonus()),
      exceptions_(*lemmas.exceptions()),
      exception_lemmas_(*lemmas.exception_lemmas()),
      buffer_(arena.take<LemmaBuffer>(1)) {
  if (compounds != nullptr) compounds_.emplace(*compounds);
  const auto& starts = *lemmas.scripts()->group_starts();
  for (uint32_t group = 0; group + 1 < starts.size(); ++group) {
    widest_group_ = std::max<size_t>(widest_group_, starts[group + 1] - starts[group] + (2 * simd::block_outputs));
  }
}

std::string_view Lemmatizer::lemma(network::Multiplier& multiplier, text::Spelling word, std::string_view upos,
                                   const uint8_t* hidden, char* out) const {
  if (is_own_lemma(word, upos)) return {};
  const uint16_t exception = exceptions_.find(exception_key(word, upos));
  if (exception != KeyTable::missing) return exception_lemmas_[exception];
  Choice choice = score(multiplier, word, hidden);
  if (choice.count == 0) return {};
  const Edit edit = weigh_evidence(word, choice);
  const text::Spelling lemma = without_outer_spaces(scripts_.apply(alphabet_, word, edit, *buffer_));
  // What takes its suffix after a sign, as `Oksa'da` does, is a name, unless it is a known word.
  if (choice.casing == Casing::lower && edit.cut > 0 && edit.cut == length_from_sign(word) &&
      word[0].kind == text::Kind::upper && !known_.contains(text::folded_hash(lemma))) {
    choice.casing = Casing::kept;
  }
  return {out, spell(lemma, choice, out)};
}

Lemmatizer::Choice Lemmatizer::score(network::Multiplier& multiplier, text::Spelling word,
                                     const uint8_t* hidden) const {
  Choice choice;
  float least = std::numeric_limits<float>::lowest();  // No bonus can lift a script from below this.
  scripts_.for_each_group(word, [&](size_t first, size_t last) {
    const size_t skipped = first == 0 ? 0 : first_script_output + first;
    const float* const outputs = multiplier.run_part(scorer_, skipped, first_script_output + last, hidden);
    if (first == 0) {
      choice.casing = static_cast<Casing>(network::best_of(outputs, casing_count));
      choice.odds_of_marks = outputs[marks_output];
    }
    const float* const scores = outputs + (first_script_output + first - skipped);
    const auto offer = [&](size_t index) {
      Edit edit{.script = static_cast<uint16_t>(first + index)};
      if (!scripts_.fit(word, edit)) return;
      choice.add(edit, scores[index]);
      least = choice.scores[0] - lemma_bonus_ - ending_bonus_;
    };
    // Starting with the best rules most others out at once.
    const size_t best = network::best_of(scores, last - first);
    if (scores[best] <= least) return;
    offer(best);
    for (size_t index = 0; index < last - first; ++index) {
      if (index != best && scores[index] > least) offer(index);
    }
  });
  return choice;
}

Edit Lemmatizer::weigh_evidence(text::Spelling word, const Choice& choice) const {
  const float most_bonus = lemma_bonus_ + ending_bonus_;
  if (choice.count == 1 || choice.scores[1] + most_bonus <= choice.scores[0]) return choice.edits[0];
  size_t best = 0;
  float highest = std::numeric_limits<float>::lowest();
  for (size_t rank = 0; rank < choice.count && choice.scores[rank] + most_bonus > highest; ++rank) {
    const Edit edit = choice.edits[rank];
    float score = choice.scores[rank];
    if (known_.contains(text::folded_hash(scripts_.apply(alphabet_, word, edit, *buffer_)))) score += lemma_bonus_;
    if (known_.contains(scripts_.ending(word, edit))) score += ending_bonus_;
    if (score > highest) {
      best = rank;
      highest = score;
    }
  }
  return choice.edits[best];
}

char* Lemmatizer::spell(text::Spelling lemma, const Choice& choice, char* out) const {
  std::array<morphs::Compounds::Mark, 8> marks;
  const size_t mark_count = compounds_ ? compounds_->mark(lemma, choice.odds_of_marks, marks) : 0;
  size_t next_mark = 0;
  for (size_t index = 0; index < lemma.size(); ++index) {
    if (next_mark < mark_count && marks[next_mark].position == index) {
      *out++ = marks[next_mark].mark;
      if (marks[next_mark++].replaces) continue;
    }
    out = utf8::encode(recase(alphabet_, lemma[index], choice.casing, index == 0), out);
  }
  return out;
}

bool Lemmatizer::valid(const fb::Lemmas& lemmas, network::Weights weights, size_t inputs) {
  return Scripts::valid(*lemmas.scripts()) && network::valid(*lemmas.scores(), weights, inputs) &&
         first_script_output + lemmas.scripts()->cut_lengths()->size() <= network::outputs_of(*lemmas.scores()) &&
         KeySet::valid(*lemmas.known()) && network::is_moderate(lemmas.lemma_bonus()) &&
         network::is_moderate(lemmas.ending_bonus()) && Strings::valid(*lemmas.exception_lemmas(), longest_lemma) &&
         KeyTable::valid(*lemmas.exceptions(), Strings(*lemmas.exception_lemmas()).size());
}

}  // namespace oksa::lemmas
