#include "compiler/training/vocabulary.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "compiler/commonest.h"

namespace oksa::training {
namespace {

using network::unknown;

std::span<const uint32_t> keys_of(text::Spelling word, std::string_view upos, const FeatureChoice& choice,
                                  network::Features& features) {
  network::extract(word, choice.segmenter ? choice.segmenter->cut(word) : 0, upos, choice.set, features);
  return {features.keys.data(), features.count};
}

std::span<const uint32_t> keys_of(const network::Columns& columns, uint32_t kinds, network::Features& features) {
  network::extract(columns, kinds, features);
  return {features.keys.data(), features.count};
}

std::array<uint32_t, network::lettering_count> shape_keys(const text::Alphabet& alphabet, text::Spelling word) {
  std::array<uint32_t, network::lettering_count> keys{};
  for (uint8_t lettering = 0; lettering < network::lettering_count; ++lettering) {
    keys[lettering] = network::shape_key(network::relettered(alphabet, word, network::Lettering{lettering}));
  }
  return keys;
}

std::array<uint64_t, network::guess_kinds> guess_keys(text::Spelling word) {
  return {text::folded_hash(word), text::folded_hash(word.last(std::min<size_t>(word.size(), 3))),
          text::folded_hash(word.first(std::min<size_t>(word.size(), 4)))};
}

}  // namespace

uint32_t Vocabulary::add(const corpus::Word& word, Origin origin) {
  namespace feature = network::feature;
  const auto if_read = [&](uint32_t kind, const std::string& column) { return (kinds_ & kind) != 0 ? column : ""; };
  Entry entry{word.form, if_read(feature::lemma, word.lemma), if_read(feature::upos, word.upos),
              if_read(feature::xpos, word.xpos), if_read(feature::feats, word.feats)};
  std::string name = entry.form;
  for (const std::string* column : {&entry.lemma, &entry.upos, &entry.xpos, &entry.feats}) (name += '\t') += *column;
  const auto [found, is_new] = numbers_.try_emplace(std::move(name), entries_.size());
  if (is_new) entries_.push_back(std::move(entry));
  if (origin != Origin::dev) ++entries_[found->second].outside_dev;
  if (origin == Origin::treebank) {
    ++entries_[found->second].in_treebank;
    ++treebank_words_;
  } else if (origin == Origin::silver || origin == Origin::other_text) {
    has_silver_ |= origin == Origin::silver;
    ++entries_[found->second].in_other_text;
    ++other_words_;
  }
  return found->second;
}

std::vector<morphs::WordCount> Vocabulary::word_counts() const {
  morphs::Speller speller(alphabet_);
  std::vector<morphs::WordCount> counts;
  for (const Entry& entry : entries_) {
    if (entry.outside_dev > 0) counts.emplace_back(speller.fold(entry.form), entry.outside_dev);
  }
  return counts;
}

std::vector<uint64_t> Vocabulary::treebank_hashes() const {
  morphs::Speller speller(alphabet_);
  std::vector<uint64_t> hashes;
  for (const Entry& entry : entries_) {
    if (entry.in_treebank > 0) hashes.push_back(text::folded_hash(speller.spell(entry.form)));
  }
  return hashes;
}

std::vector<uint32_t> Vocabulary::cluster_keys() const {
  morphs::Speller speller(alphabet_);
  std::vector<uint32_t> keys;
  keys.reserve(entries_.size());
  for (const Entry& entry : entries_) keys.push_back(network::cluster_key(speller.spell(entry.form)));
  return keys;
}

// A feature earns more from many forms than from one common form, since it is on new words that it is needed.
std::map<uint32_t, uint16_t> Vocabulary::choose_rows(const FeatureChoice& choice) const {
  constexpr double count_power = 0.6;
  const double other_text_weight =
      has_silver_ ? 0.5 : static_cast<double>(treebank_words_) / static_cast<double>(other_words_ + treebank_words_);
  constexpr size_t other_uses_a_treebank_use = 5;
  std::unordered_map<uint32_t, double> merits;
  std::unordered_map<uint32_t, size_t> uses;
  morphs::Speller speller(alphabet_);
  network::Features features;
  for (const Entry& entry : entries_) {
    if (entry.in_treebank + entry.in_other_text == 0) continue;
    const text::Spelling word = speller.spell(entry.form);
    const double merit = std::pow(
        static_cast<double>(entry.in_treebank) + (other_text_weight * static_cast<double>(entry.in_other_text)),
        count_power);
    const auto count = [&](uint32_t key) {
      merits[key] += merit;
      uses[key] += (entry.in_treebank * other_uses_a_treebank_use) + entry.in_other_text;
    };
    std::ranges::for_each(keys_of(word, entry.upos, choice, features), count);
    std::ranges::for_each(keys_of(entry.columns(), kinds_, features), count);
    if ((choice.set.kinds & network::feature::shape) != 0) std::ranges::for_each(shape_keys(alphabet_, word), count);
  }
  std::erase_if(merits, [&](const auto& merit) { return uses[merit.first] < 2 * other_uses_a_treebank_use; });
  if ((kinds_ & network::feature::upos) == 0) {
    for (const std::string& upos : choice.upos)
      merits[network::given_upos_key(upos)] = std::numeric_limits<double>::max();
  }
  std::map<uint32_t, uint16_t> rows;
  for (const uint32_t key : commonest(merits, choice.most_rows - first_keyed_row))
    rows.emplace(key, first_keyed_row + rows.size());
  return rows;
}

std::map<uint32_t, uint16_t> Vocabulary::describe(const FeatureChoice& choice, const lemmas::ScriptSet* scripts,
                                                  network::Inventory& inventory) const {
  std::map<uint32_t, uint16_t> rows = choose_rows(choice);
  const Packed<fb::KeyTable> packed(*make_key_table(rows));
  const KeyTable table(*packed);
  const auto row_of = [&](uint32_t key) { return table.find(key); };
  static_assert(KeyTable::missing == unknown);
  morphs::Speller speller(alphabet_);
  network::Features features;
  for (const Entry& entry : entries_) {
    const text::Spelling word = speller.spell(entry.form);
    network::Form& form = inventory.forms.emplace_back();
    std::ranges::transform(keys_of(word, entry.upos, choice, features), std::back_inserter(form.rows), row_of);
    std::erase(form.rows, unknown);
    std::ranges::transform(keys_of(entry.columns(), kinds_, features), std::back_inserter(form.column_rows), row_of);
    std::ranges::transform(shape_keys(alphabet_, word), form.shape_rows.begin(), row_of);
    if (scripts != nullptr) form.scripts = scripts->fitting(word);
    form.is_punctuation = word.back().kind == text::Kind::punctuation && word.front().kind == text::Kind::punctuation;
  }
  for (const std::string& upos : choice.upos) inventory.upos_rows.push_back(row_of(network::given_upos_key(upos)));
  inventory.hidden_row = hidden_row;
  if (choice.guess_classes > 0) number_guesses(choice.guess_classes, inventory.forms);
  return rows;
}

void Vocabulary::number_guesses(size_t classes, std::span<network::Form> forms) const {
  morphs::Speller speller(alphabet_);
  std::vector<std::array<uint64_t, network::guess_kinds>> keys;
  keys.reserve(entries_.size());
  for (const Entry& entry : entries_) keys.push_back(guess_keys(speller.spell(entry.form)));
  for (size_t kind = 0; kind < network::guess_kinds; ++kind) {
    std::unordered_map<uint64_t, size_t> counts;
    for (size_t form = 0; form < forms.size(); ++form) counts[keys[form][kind]] += entries_[form].in_other_text;
    std::unordered_map<uint64_t, uint16_t> numbers;
    for (const uint64_t key : commonest(counts, classes)) numbers.emplace(key, numbers.size());
    for (size_t form = 0; form < forms.size(); ++form) {
      const auto found = numbers.find(keys[form][kind]);
      forms[form].guesses[kind] = found == numbers.end() ? unknown : found->second;
    }
  }
}

}  // namespace oksa::training
