#include "compiler/morphs/compound_splitter.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <ranges>
#include <string>
#include <string_view>

namespace oksa::morphs {
namespace {

constexpr size_t shortest_noun = 3;
constexpr size_t shortest_other_part = 5;
constexpr size_t longest_link = 2;
// These were chosen by splitting Finnish without its marks.
constexpr double whole_word_discount = 0.03;
constexpr double unknown_frequency = 1e-8;
constexpr double endings_per_frequency = 3e6;

struct Entry {
  double frequency = 0;  // Its share of the treebank's words, plus its share of the list's.
  size_t as_noun_lemma = 0;
  size_t as_noun = 0;
  size_t as_adjective_lemma = 0;
  size_t as_name = 0;
  size_t as_other = 0;
  size_t as_lemma = 0;
  size_t as_ending = 0;  // How many longer words end in it.
};

class Splitter {
 public:
  Splitter(Speller& speller, std::span<const corpus::Sentence> train, std::span<const WordCount> words) {
    const auto treebank = train | std::views::transform(&corpus::Sentence::words) | std::views::join;
    const auto tokens = static_cast<double>(std::ranges::distance(treebank));
    for (const corpus::Word& word : treebank) count(speller, word, 1 / tokens);
    double listed = 0;
    for (const WordCount& word : words) listed += static_cast<double>(word.count);
    for (const WordCount& word : words) entries_[word.word].frequency += static_cast<double>(word.count) / listed;
    for (const std::u32string_view word : entries_ | std::views::keys)
      for (size_t start = shortest_noun; start + shortest_noun <= word.size(); ++start)
        if (const auto found = entries_.find(word.substr(start)); found != entries_.end()) ++found->second.as_ending;
  }

  // Returns the share of noun lemmas that are two of the others.
  double find_links() {
    constexpr size_t rarest_link = 25;
    std::map<std::u32string_view, size_t> counts;
    size_t nouns = 0;
    for (const auto& [word, entry] : entries_) {
      if (entry.as_noun_lemma == 0) continue;
      ++nouns;
      count_link(word, counts);
    }
    const size_t compounds = std::ranges::fold_left(counts | std::views::values, size_t{0}, std::plus{});
    for (const auto [link, count] : counts)
      if (count * rarest_link >= compounds) links_.push_back(link);
    return static_cast<double>(compounds) / static_cast<double>(std::max<size_t>(nouns, 1));
  }

  [[nodiscard]] std::vector<CompoundExample> examples() const {
    std::vector<CompoundExample> examples;
    for (const auto& [word, entry] : entries_) {
      CompoundExample example{
          .lemma = characters_of(word), .marks = std::vector<uint8_t>(word.size()), .count = entry.as_lemma};
      if (entry.as_other + entry.as_name <= entry.as_noun) split(word, example.marks);
      // Of the list, only compounds are sure examples: a word may be whole merely because its parts are not listed.
      if (entry.as_lemma > 0 || std::ranges::contains(example.marks, 1)) examples.push_back(std::move(example));
    }
    return examples;
  }

 private:
  void count(Speller& speller, const corpus::Word& word, double share) {
    const bool is_noun = word.upos == "NOUN";
    const bool is_adjective = word.upos == "ADJ";
    Entry& form = entries_[speller.fold(word.form)];
    form.frequency += share;
    form.as_noun += is_noun ? 1 : 0;
    form.as_name += word.upos == "PROPN" ? 1 : 0;
    form.as_other += is_noun || is_adjective || word.upos == "PROPN" ? 0 : 1;
    if (word.lemma.empty()) return;
    Entry& lemma = entries_[speller.fold(word.lemma)];
    if (&lemma != &form) lemma.frequency += share;
    if (&lemma != &form) lemma.as_other += word.upos == "VERB" ? 1 : 0;
    ++lemma.as_lemma;
    lemma.as_noun_lemma += is_noun ? 1 : 0;
    lemma.as_adjective_lemma += is_adjective ? 1 : 0;
  }

  [[nodiscard]] Entry find(std::u32string_view word) const {
    const auto found = entries_.find(word);
    return found == entries_.end() ? Entry{} : found->second;
  }

  void count_link(std::u32string_view word, std::map<std::u32string_view, size_t>& counts) const {
    const auto is_noun = [&](std::u32string_view part) {
      return part.size() > shortest_noun && find(part).as_noun_lemma > 0;
    };
    for (size_t length = 0; length <= longest_link; ++length) {
      for (size_t middle = length; middle < word.size(); ++middle) {
        if (!is_noun(word.substr(middle)) || !is_noun(word.substr(0, middle - length))) continue;
        ++counts[word.substr(middle - length, length)];
        return;
      }
    }
  }

  // 0 if the word cannot be a part. What the treebank lacks must be long, and a word more often than an ending.
  [[nodiscard]] double part_frequency(std::u32string_view part, bool is_last) const {
    const Entry entry = find(part);
    const bool is_noun = entry.as_noun_lemma > 0 && entry.as_noun_lemma * 2 >= entry.as_other;
    const bool is_adjective = entry.as_adjective_lemma > 0 && entry.as_adjective_lemma >= entry.as_other;
    const bool is_suffix =
        is_last && !is_noun && static_cast<double>(entry.as_ending) > (endings_per_frequency * entry.frequency) + 10;
    const size_t shortest = is_noun ? shortest_noun : is_adjective ? shortest_noun + 1 : shortest_other_part;
    if (part.size() < shortest || is_suffix || (!is_noun && !is_adjective && entry.as_other > 0)) return 0;
    return is_noun || is_adjective ? entry.frequency : entry.frequency / 10;
  }

  // A long stretch before a long noun is taken for a very rare word, unless it is known to be something else.
  [[nodiscard]] double modifier_frequency(std::u32string_view word, size_t middle) const {
    const std::u32string_view modifier = word.substr(0, middle);
    const bool is_likely = middle >= shortest_other_part && word.size() - middle > shortest_other_part &&
                           find(word.substr(middle)).as_noun_lemma > 0 && find(modifier).as_other == 0;
    double best = is_likely ? unknown_frequency : 0;
    for (const std::u32string_view link : links_)
      if (modifier.ends_with(link))
        best = std::max(best, part_frequency(modifier.substr(0, middle - link.size()), false));
    return best;
  }

  // Cuts where the geometric mean of the two sides' frequencies is highest, if that is near the whole's or above it.
  void split(std::u32string_view word, std::span<uint8_t> marks) const {
    if (const size_t hyphen = word.find(U'-', 1); hyphen < word.size() - 1) {
      marks[hyphen] = 1;
      split(word.substr(0, hyphen), marks);
      split(word.substr(hyphen + 1), marks.subspan(hyphen + 1));
      return;
    }
    std::pair<double, size_t> best(find(word).frequency * whole_word_discount, 0);
    for (size_t middle = shortest_noun; middle + shortest_noun <= word.size(); ++middle) {
      const double head = part_frequency(word.substr(middle), true);
      const double mean = head > 0 ? std::sqrt(head * modifier_frequency(word, middle)) : 0;
      if (mean > best.first) best = {mean, middle};
    }
    const size_t middle = best.second;
    if (middle == 0) return;
    marks[middle] = 1;
    split(word.substr(0, middle), marks);
    split(word.substr(middle), marks.subspan(middle));
  }

  std::map<std::u32string, Entry, std::less<>> entries_;
  std::vector<std::u32string_view> links_;
};

}  // namespace

std::vector<CompoundExample> split_compounds(Speller& speller, std::span<const corpus::Sentence> train,
                                             std::span<const WordCount> words) {
  constexpr double least_share_of_nouns = 0.08;
  Splitter splitter(speller, train, words);
  if (splitter.find_links() < least_share_of_nouns) return {};
  return splitter.examples();
}

}  // namespace oksa::morphs
