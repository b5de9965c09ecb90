#include "compiler/morphs/lemma_edits.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <ranges>
#include <set>

#include "compiler/model/tables.h"
#include "compiler/morphs/weights.h"
#include "compiler/random.h"
#include "compiler/text/unicode.h"

namespace oksa::morphs {
namespace {

std::string folded(text::Spelling word) {
  return text::encode({std::u32string(std::from_range, word | std::views::transform(&text::Character::folded))});
}

size_t shared_length(text::Spelling form, text::Spelling lemma) {
  return std::ranges::mismatch(form, lemma, {}, &text::Character::folded, &text::Character::folded).in1 - form.begin();
}

struct RightEdit {
  size_t start = 0;
  size_t end = 0;
  std::string addition;
};

// A prefix is dropped only if that keeps clearly more of the lemma.
RightEdit right_edit(const LemmaExample& example) {
  constexpr size_t longest_prefix = 4;
  constexpr size_t least_gain = 2;
  const text::Spelling form = example.form;
  size_t start = 0;
  size_t shared = shared_length(form, example.lemma);
  for (size_t dropped = 1; dropped <= longest_prefix && dropped < form.size(); ++dropped) {
    const size_t length = shared_length(form.subspan(dropped), example.lemma);
    if (length >= shared + least_gain && length > least_gain) std::tie(start, shared) = std::pair(dropped, length);
  }
  return {.start = start, .end = start + shared, .addition = folded(std::span(example.lemma).subspan(shared))};
}

// For each string, the lemmas that use it.
using Uses = std::map<std::string, std::set<std::string_view>>;

std::vector<std::string> commonest(const Uses& uses, size_t least_lemmas, size_t most) {
  std::vector<std::string> strings;
  for (const auto& [string, lemmas] : uses)
    if (lemmas.size() >= least_lemmas && !string.empty() && string.size() <= LemmaEdits::longest_addition)
      strings.push_back(string);
  std::ranges::stable_sort(strings, std::greater{}, [&](const std::string& string) { return uses.at(string).size(); });
  strings.resize(std::min(strings.size(), most));
  return strings;
}

class Learner {
 public:
  explicit Learner(const fb::LemmaRankerT& table)
      : table_(table), edits_(*table_), weights_(table.edit_weights.size(), rate, LemmaEdits::units_per_nat) {}

  void learn(text::Spelling form, const RightEdit& right) {
    stems_.clear();
    scores_.clear();
    is_right_.clear();
    edits_.for_each_stem(form, [&](const LemmaEdits::Stem& stem) { score(stems_.emplace_back(stem), right); });
    if (!to_gradients(scores_, is_right_)) return;
    const float* gradient = scores_.data();
    for (const LemmaEdits::Stem& stem : stems_) {
      for (size_t index = 0; index <= stem.members.size(); ++index, ++gradient) {
        if (Weights::is_negligible(*gradient)) continue;
        for (const uint32_t row : stem.rows) weights_.descend(row + index, *gradient);
      }
    }
  }

  [[nodiscard]] const Weights& weights() const { return weights_; }

 private:
  static constexpr float rate = 0.2F;

  void score(const LemmaEdits::Stem& stem, const RightEdit& right) {
    const size_t first = scores_.size();
    scores_.resize(first + stem.members.size() + 1);
    is_right_.resize(scores_.size());
    for (const uint32_t row : stem.rows)
      for (size_t index = 0; index <= stem.members.size(); ++index) scores_[first + index] += weights_[row + index];
    if (stem.start != right.start || stem.end != right.end) return;
    for (size_t index = 0; index <= stem.members.size(); ++index)
      is_right_[first + index] =
          edits_.addition({.addition = index == 0 ? uint16_t{0} : stem.members[index - 1]}) == right.addition;
  }

  Packed<fb::LemmaRanker> table_;
  LemmaEdits edits_;
  Weights weights_;
  std::vector<LemmaEdits::Stem> stems_;
  std::vector<float> scores_;
  std::vector<bool> is_right_;
};

}  // namespace

void collect_edits(std::span<const LemmaExample> examples, fb::LemmaRankerT& table) {
  constexpr size_t least_lemmas_of_prefix = 10;
  constexpr size_t least_lemmas_of_addition = 2;
  constexpr size_t most_members = 60'000;
  Uses prefixes;
  std::map<uint32_t, Uses> groups;
  for (const LemmaExample& example : examples) {
    const RightEdit edit = right_edit(example);
    if (edit.end == edit.start) continue;
    prefixes[folded(std::span(example.form).first(edit.start))].insert(example.spelled_lemma);
    groups[LemmaEdits::group_key(example.form, edit.end)][edit.addition].insert(example.spelled_lemma);
  }
  std::vector<std::string> kept{""};
  kept.append_range(commonest(prefixes, least_lemmas_of_prefix, LemmaEdits::most_prefixes - 1));
  table.prefixes = make_strings(kept);
  std::vector<std::string> additions{""};
  std::map<std::string, uint16_t> numbers;
  std::map<uint32_t, uint16_t> group_numbers;
  table.group_starts = {0};
  for (const auto& [key, uses] : groups) {
    const auto members = commonest(uses, least_lemmas_of_addition, LemmaEdits::widest_group - 1);
    if (members.empty() || table.members.size() > most_members) continue;
    for (const std::string& addition : members) {
      if (numbers.emplace(addition, additions.size()).second) additions.push_back(addition);
      table.members.push_back(numbers[addition]);
    }
    group_numbers[key] = static_cast<uint16_t>(table.group_starts.size() - 1);
    table.group_starts.push_back(static_cast<uint16_t>(table.members.size()));
  }
  table.additions = make_strings(additions);
  table.groups = make_key_table(group_numbers);
}

void train_edits(std::span<const LemmaExample> examples, size_t left_out_fold, uint64_t seed, fb::LemmaRankerT& table) {
  constexpr int epochs = 3;
  std::vector<std::pair<text::Spelling, RightEdit>> lessons;
  for (const LemmaExample& example : examples)
    if (example.fold != left_out_fold) lessons.emplace_back(example.form, right_edit(example));
  Learner learner(table);
  Random random(seed);
  for (int epoch = 0; epoch < epochs; ++epoch) {
    random.shuffle(lessons);
    for (const auto& [form, edit] : lessons) learner.learn(form, edit);
  }
  table.edit_weights = learner.weights().quantised();
}

bool to_gradients(std::span<float> scores, const std::vector<bool>& is_right) {
  constexpr float hopeless = -30;
  if (!std::ranges::contains(is_right, true)) return false;
  const float best = std::ranges::max(scores);
  float total = 0;
  float right_total = 0;
  for (size_t index = 0; index < scores.size(); ++index) {
    total += scores[index] = std::exp(std::max(scores[index] - best, hopeless));
    right_total += is_right[index] ? scores[index] : 0;
  }
  for (size_t index = 0; index < scores.size(); ++index)
    scores[index] *= (1 / total) - (is_right[index] ? 1 / right_total : 0);
  return true;
}

}  // namespace oksa::morphs
