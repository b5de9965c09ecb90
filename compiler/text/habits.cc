#include "compiler/text/habits.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <ranges>
#include <unordered_map>

#include "compiler/text/learner.h"
#include "runtime/text/gaps.h"
#include "runtime/text/pieces.h"

namespace oksa::text {
namespace {

constexpr size_t longest_abbreviation = 6;
constexpr size_t longest_title = 4;
constexpr size_t uses_kept = 6;

enum class DotHabit : uint8_t { unknown, word, final_word, doubtful, before_name, title, abbreviation };
enum class CapitalHabit : uint8_t { unknown, opener, lower, mostly_lower, mixed, name };

struct Counts {
  size_t length = 0;
  size_t total = 0;
  size_t dotted = 0;
  size_t dotted_last = 0;    // At the end of a line.
  size_t dotted_inside = 0;  // Before what cannot start a sentence.
  size_t before_capital = 0;
  size_t first = 0;  // At the start of a line.
  size_t inner_lower = 0;
  size_t inner_upper = 0;
  double chance_of_no_last = 1;  // If each of its dots ended a sentence.
  std::vector<DottedUse> uses;
  DottedUse title_use;  // With a dot added.
};

DotHabit dot_habit(const Counts& counts) {
  if (counts.total < 2) return DotHabit::unknown;
  const bool leads_names = counts.length <= longest_title && counts.before_capital * 3 > counts.total * 2;
  if (counts.dotted * 3 < counts.total) return leads_names ? DotHabit::before_name : DotHabit::word;
  if (counts.length > longest_abbreviation) return DotHabit::final_word;
  if (counts.dotted_inside >= 2 && counts.dotted_inside * 4 >= counts.dotted) return DotHabit::abbreviation;
  if (counts.dotted_last * 8 > counts.dotted) return DotHabit::final_word;
  if (counts.dotted < 2) return DotHabit::unknown;
  return counts.chance_of_no_last < 0.02 && counts.dotted * 2 > counts.total ? DotHabit::title : DotHabit::doubtful;
}

CapitalHabit capital_habit(const Counts& counts) {
  const size_t inner = counts.inner_lower + counts.inner_upper;
  if (counts.first >= 3 && counts.first * 5 > counts.total && counts.inner_upper <= counts.first / 4)
    return CapitalHabit::opener;
  if (inner < 2) return CapitalHabit::unknown;
  if (counts.inner_upper * 30 < inner) return CapitalHabit::lower;
  if (counts.inner_upper * 4 < inner) return CapitalHabit::mostly_lower;
  return counts.inner_lower * 5 > inner ? CapitalHabit::mixed : CapitalHabit::name;
}

std::string text_of(std::string_view line, const Piece& piece) {
  return std::string(line.substr(piece.start, piece.end - piece.start));
}

class Survey {
 public:
  explicit Survey(const Alphabet& alphabet) : alphabet_(alphabet) {}

  void add_text(std::string_view text) {
    for (const auto line : std::views::split(text, '\n')) add_line(std::string_view(line));
  }

  Habits finish(size_t most_cells) const {
    std::vector<std::pair<size_t, uint32_t>> ranked;
    for (const auto& [key, counts] : words_) {
      // A short word that the table lacks is likely to be taken for an abbreviation.
      const size_t boost = dot_habit(counts) >= DotHabit::doubtful ? 1000 : counts.length <= longest_title ? 10 : 1;
      if (counts.total >= 2) ranked.emplace_back(boost * (counts.total + (4 * counts.first)), key);
    }
    std::ranges::sort(ranked, std::greater());
    Habits habits;
    std::vector<ClassedWord> classed;
    for (const uint32_t key : ranked | std::views::values) {
      const Counts& counts = words_.at(key);
      const uint32_t word_class = (std::to_underlying(dot_habit(counts)) * dot_habit_unit) +
                                  (std::to_underlying(capital_habit(counts)) * capital_habit_unit);
      if (word_class != 0) classed.push_back({key, word_class});
      if (dot_habit(counts) >= DotHabit::title) habits.abbreviations.append_range(counts.uses);
      if (dot_habit(counts) == DotHabit::before_name) habits.titles.push_back(counts.title_use);
    }
    habits.classes = make_word_classes(classed, most_cells);
    for (const Ordinal& ordinal : ordinals_)
      if (ordinal.is_before_lower || capital_habit(words_.at(ordinal.next_key)) == CapitalHabit::name)
        habits.ordinals.push_back(ordinal.use);
    return habits;
  }

 private:
  struct Ordinal {
    DottedUse use;
    uint32_t next_key;
    bool is_before_lower;
  };

  void read_pieces(std::string_view line) {
    constexpr size_t byte_limit = 256;
    PieceReader reader(alphabet_, line, byte_limit, nullptr);
    pieces_.assign(1, {});
    while (pieces_.size() == 1 || pieces_.back().shape != Shape::edge) {
      reader.read(pieces_.emplace_back());
      if (pieces_.back().is_word()) reader.describe(pieces_.back());
    }
    pieces_.emplace_back();
  }

  void add_line(std::string_view line) {
    read_pieces(line);
    bool is_first = true;
    for (size_t index = 1; pieces_[index].shape != Shape::edge; ++index) {
      const Piece& piece = pieces_[index];
      const bool is_dotted = pieces_[index + 1].sign == '.' && pieces_[index + 1].gap == Gap::none;
      if (piece.shape == Shape::number && is_dotted) add_ordinal(line, index);
      if (!piece.is_letters() || (piece.gap == Gap::none && pieces_[index - 1].sign == '\'')) continue;
      Counts& counts = words_[piece.hash];
      counts.length = piece.length;
      ++counts.total;
      if (std::exchange(is_first, false)) ++counts.first;
      if (pieces_[index - 1].is_word() || pieces_[index - 1].sign == ',')
        ++(piece.shape == Shape::upper ? counts.inner_upper : counts.inner_lower);
      if (is_dotted) add_dot(line, index, counts);
      if (pieces_[index + 1].shape == Shape::upper && counts.before_capital++ == 0 && piece.length <= longest_title)
        counts.title_use = {text_of(line, piece) + '.', text_of(line, pieces_[index + 1])};
    }
  }

  [[nodiscard]] DottedUse use_at(std::string_view line, size_t index) const {
    return {text_of(line, pieces_[index]) + '.', text_of(line, pieces_[index + 2])};
  }

  void add_ordinal(std::string_view line, size_t index) {
    const Piece& next = pieces_[index + 2];
    if (pieces_[index].length <= 2 && pieces_[index - 1].is_word() && next.is_letters() && next.gap != Gap::none)
      ordinals_.push_back({use_at(line, index), next.hash, next.shape == Shape::lower});
  }

  void add_dot(std::string_view line, size_t index, Counts& counts) {
    constexpr double memory = 0.99;  // A raw text is often several, some with a sentence a line and some not.
    const Piece& next = pieces_[index + 2];
    const bool is_last = !next.is_word() && (next.shape == Shape::edge || pieces_[index + 3].shape == Shape::edge);
    ++counts.dotted;
    counts.dotted_last += is_last ? 1 : 0;
    const bool runs_on = next.is_letters() && next.gap == Gap::none && next.length <= 2;
    if (runs_on || next.shape == Shape::lower || next.shape == Shape::number || next.sign == ',')
      ++counts.dotted_inside;
    counts.chance_of_no_last *= 1 - share_of_last_;
    share_of_last_ = (memory * share_of_last_) + (is_last ? 1 - memory : 0);
    const bool is_plain = next.is_word() && next.gap != Gap::none && pieces_[index].gap != Gap::none;
    if (is_plain && counts.length <= longest_abbreviation && counts.uses.size() < uses_kept)
      counts.uses.push_back(use_at(line, index));
  }

  Alphabet alphabet_;
  std::vector<Piece> pieces_;  // One line's, with an edge before them and two after.
  std::unordered_map<uint32_t, Counts> words_;
  std::vector<Ordinal> ordinals_;
  double share_of_last_ = 0.9;
};

}  // namespace

Habits learn_habits(const Alphabet& alphabet, std::string_view treebank_text, std::string_view raw, size_t most_cells) {
  constexpr size_t most_raw_bytes = 20'000'000;
  Survey survey(alphabet);
  survey.add_text(treebank_text);
  if (raw.size() > most_raw_bytes) raw = raw.substr(0, raw.find_last_of("\n ", most_raw_bytes) + 1);
  survey.add_text(raw);
  return survey.finish(most_cells);
}

}  // namespace oksa::text
