#include "compiler/lemmas/script_set.h"

#include <algorithm>
#include <ranges>
#include <set>
#include <utility>

#include "compiler/commonest.h"
#include "compiler/morphs/marks.h"
#include "compiler/text/unicode.h"
#include "runtime/lemmas/lemmatizer.h"

namespace oksa::lemmas {
namespace {

struct Stem {
  size_t form_start = 0;
  size_t lemma_start = 0;
  size_t size = 0;
};

// A stem that does not start both words must be clearly longer than one that does.
Stem find_stem(text::Spelling form, text::Spelling lemma) {
  const auto shared = [&](size_t form_start, size_t lemma_start) {
    const auto rest = form.subspan(form_start);
    const auto end =
        std::ranges::mismatch(rest, lemma.subspan(lemma_start), {}, &text::Character::folded, &text::Character::folded)
            .in1;
    return Stem{form_start, lemma_start, static_cast<size_t>(end - rest.begin())};
  };
  Stem best = shared(0, 0);
  size_t to_beat = std::max<size_t>(best.size + 1, 2);
  for (size_t form_start = 0; form_start + to_beat < form.size(); ++form_start) {
    for (size_t lemma_start = 0; lemma_start + to_beat < lemma.size(); ++lemma_start) {
      if (const Stem stem = shared(form_start, lemma_start); stem.size > to_beat) to_beat = (best = stem).size;
    }
  }
  return best;
}

std::string folded_text(text::Spelling letters) {
  return text::encode(letters | std::views::transform(&text::Character::folded) | std::ranges::to<std::u32string>());
}

size_t cut_of(const Script& script, text::Spelling form) {
  return script.cut_length == cut_at_sign ? length_from_sign(form) : script.cut_length;
}

}  // namespace

std::optional<Script> derive_script(text::Spelling form, text::Spelling lemma) {
  if (form.size() > longest_word || lemma.empty() || lemma.size() > longest_word) return std::nullopt;
  const Stem stem = find_stem(form, lemma);
  const size_t cut = form.size() - stem.form_start - stem.size;
  const bool is_at_sign = cut > 0 && cut == length_from_sign(form);
  Script script{.cut_length = is_at_sign ? cut_at_sign : static_cast<uint8_t>(cut),
                .added_suffix = folded_text(lemma.subspan(stem.lemma_start + stem.size)),
                .cut_prefix = folded_text(form.first(stem.form_start)),
                .added_prefix = folded_text(lemma.first(stem.lemma_start))};
  if (is_at_sign || !script.added_suffix.empty()) script.group = group_key(script.cut_length, letter_at_cut(form, cut));
  const size_t longest = std::max({script.added_suffix.size(), script.cut_prefix.size(), script.added_prefix.size()});
  if (cut > longest_cut || longest > longest_addition) return std::nullopt;
  return script;
}

ScriptSet::ScriptSet(const text::Alphabet& alphabet, std::span<const corpus::Sentence> train, size_t most_scripts,
                     size_t most_known)
    : alphabet_(alphabet), form_speller_(alphabet), lemma_speller_(alphabet), marks_(morphs::find_marks(train)) {
  std::set<std::pair<uint64_t, uint64_t>> pairs;
  std::map<Script, size_t> forms;
  std::map<uint64_t, size_t> known;
  for (const corpus::Word& word : train | std::views::transform(&corpus::Sentence::words) | std::views::join) {
    if (word.lemma.empty()) continue;
    const text::Spelling form = form_speller_.spell(word.form);
    const text::Spelling lemma = lemma_speller_.spell(morphs::without_marks(word.lemma, word.form, marks_));
    if (!pairs.emplace(text::folded_hash(form), text::folded_hash(lemma)).second) continue;
    ++known[text::folded_hash(lemma)];
    if (const auto script = derive_script(form, lemma)) {
      ++forms[*script];
      ++known[ending_hash(form.last(cut_of(*script, form)), script->added_suffix)];
    }
  }
  known_ = commonest(known, most_known);
  choose_scripts(forms, most_scripts);
  packed_.emplace(*script_tables());
}

// A script that one form needs is mostly an irregularity, which the exceptions hold in less room.
void ScriptSet::choose_scripts(const std::map<Script, size_t>& forms, size_t most_scripts) {
  const size_t most_with_single_forms = most_scripts / 4;
  numbers_.emplace(Script{}, 0);
  for (const Script& script : commonest(forms, most_scripts)) {
    const bool is_regular = !script.added_suffix.empty() && script.cut_prefix.empty() && script.added_prefix.empty();
    if (forms.at(script) > 1 || (is_regular && numbers_.size() < most_with_single_forms)) numbers_.emplace(script, 0);
  }
  uint16_t next = 0;
  for (uint16_t& number : numbers_ | std::views::values) number = next++;
}

size_t ScriptSet::outputs() const { return first_script_output + numbers_.size(); }

std::vector<uint16_t> ScriptSet::fitting(text::Spelling form) const {
  std::vector<uint16_t> outputs;
  if (form.size() > longest_word) return outputs;
  const Scripts scripts(**packed_);
  scripts.for_each_group(form, [&](uint16_t first, uint16_t last) {
    for (Edit edit{.script = first}; edit.script < last; ++edit.script) {
      if (scripts.fit(form, edit)) outputs.push_back(static_cast<uint16_t>(first_script_output + edit.script));
    }
  });
  return outputs;
}

void ScriptSet::label(const corpus::Word& source, std::span<const uint16_t> fitting, network::Word& word) {
  if (source.lemma.empty()) return;
  const std::string plain = morphs::without_marks(source.lemma, source.form, marks_);
  const text::Spelling form = form_speller_.spell(source.form);
  const text::Spelling lemma = lemma_speller_.spell(plain);
  const auto script = derive_script(form, lemma);
  const auto number = script ? numbers_.find(*script) : numbers_.end();
  if (number == numbers_.end()) return;
  const auto output = std::ranges::find(fitting, first_script_output + number->second);
  if (output == fitting.end()) return;
  word.script = static_cast<uint16_t>(output - fitting.begin());
  word.has_marks = plain != source.lemma;
  const Edit edit{.script = number->second, .cut = static_cast<uint16_t>(cut_of(number->first, form))};
  for (uint8_t lettering = 0; lettering < network::lettering_count; ++lettering) {
    word.casings[lettering] = right_casings(form, edit, lemma, network::Lettering{lettering});
  }
}

uint8_t ScriptSet::right_casings(text::Spelling form, Edit edit, text::Spelling lemma,
                                 network::Lettering lettering) const {
  LemmaBuffer buffer;
  const text::Spelling result =
      Scripts(**packed_).apply(alphabet_, network::relettered(alphabet_, form, lettering), edit, buffer);
  uint8_t casings = 0;
  for (uint8_t casing = 0; casing < casing_count; ++casing) {
    const auto agrees = [&](const text::Character& found, const text::Character& wanted) {
      return recase(alphabet_, found, Casing{casing}, &found == result.data()) == wanted.cased;
    };
    if (std::ranges::equal(result, lemma, agrees)) casings |= static_cast<uint8_t>(1U << casing);
  }
  return casings;
}

std::unique_ptr<fb::ScriptsT> ScriptSet::script_tables() const {
  const auto column = [&](std::string Script::* field) {
    return make_strings(numbers_ | std::views::keys | std::views::transform(field) | std::ranges::to<std::vector>());
  };
  auto scripts = std::make_unique<fb::ScriptsT>();
  scripts->cut_prefixes = column(&Script::cut_prefix);
  scripts->added_prefixes = column(&Script::added_prefix);
  scripts->added_suffixes = column(&Script::added_suffix);
  std::map<uint32_t, uint16_t> groups;
  for (const auto& [script, number] : numbers_) {
    scripts->cut_lengths.push_back(script.cut_length);
    if (groups.emplace(script.group, groups.size()).second) scripts->group_starts.push_back(number);
  }
  scripts->group_starts.push_back(static_cast<uint16_t>(numbers_.size()));
  scripts->groups = make_key_table(groups);
  return scripts;
}

std::unique_ptr<fb::LemmasT> ScriptSet::tables() const {
  auto lemmas = std::make_unique<fb::LemmasT>();
  lemmas->scripts = script_tables();
  lemmas->known = make_key_set(known_);
  lemmas->exceptions = make_key_table({});
  lemmas->exception_lemmas = make_strings({});
  return lemmas;
}

}  // namespace oksa::lemmas
