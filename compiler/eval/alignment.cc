#include "compiler/eval/alignment.h"

#include <utf8proc.h>

#include <algorithm>
#include <format>
#include <span>
#include <string_view>

#include "compiler/error.h"
#include "compiler/io/files.h"
#include "runtime/utf8.h"

namespace oksa::eval {
namespace {

// Overlapping multiword tokens are aligned together, in a table of a cell for each pair of their words.
constexpr size_t most_cells = 25'000'000;

utf8proc_category_t category(char32_t code) { return utf8proc_category(static_cast<utf8proc_int32_t>(code)); }

bool is_space(char32_t code) { return code < 0x80 ? code == ' ' : category(code) == UTF8PROC_CATEGORY_ZS; }

void append_without_spaces(std::string_view form, std::string& text) {
  size_t kept = 0;
  for (size_t position = 0; position < form.size();) {
    const size_t start = position;
    if (!is_space(utf8::decode(form, position))) continue;
    text += form.substr(kept, start - kept);
    kept = position;
  }
  text += form.substr(kept);
}

void add_sentence(const corpus::Sentence& sentence, std::string_view name, Side& side) {
  const size_t first_word = side.words.size();
  const size_t sentence_start = side.text.size();
  for (const corpus::Token& token : sentence.tokens) {
    const size_t start = side.text.size();
    append_without_spaces(token.form, side.text);
    const Span span = side.tokens.emplace_back(start, side.text.size());
    const auto words = std::span(sentence.words).subspan(token.first_word, token.word_count);
    if (span.end == start) throw Error(std::format("line {} of the {} file: FORM is only spaces", words[0].line, name));
    for (const corpus::Word& word : words) {
      const size_t head = !word.head ? no_word : *word.head == 0 ? root : first_word + *word.head - 1;
      side.words.push_back({.word = &word, .span = span, .in_multiword_token = words.size() > 1, .head = head});
    }
  }
  side.sentences.emplace_back(sentence_start, side.text.size());
}

Side flatten(const corpus::Treebank& treebank, std::string_view name) {
  Side side;
  size_t word_count = 0;
  for (const corpus::Sentence& sentence : treebank) word_count += sentence.words.size();
  side.words.reserve(word_count);
  side.tokens.reserve(word_count);
  for (const corpus::Sentence& sentence : treebank) add_sentence(sentence, name, side);
  return side;
}

std::string describe_position(const Side& side, size_t position) {
  const auto node = std::ranges::find_if(side.words, [&](const Node& word) { return word.span.end > position; });
  if (node == side.words.end()) return "has ended";
  return std::format("has {} on line {}",
                     io::quote(side.text.substr(node->span.start, node->span.end - node->span.start)),
                     node->word->line);
}

void check_same_text(const Side& gold, const Side& system) {
  if (gold.text == system.text) return;
  const auto position = static_cast<size_t>(std::ranges::mismatch(gold.text, system.text).in1 - gold.text.begin());
  throw Error(std::format("the gold file {} where the system file {}; both must analyse the same text",
                          describe_position(gold, position), describe_position(system, position)));
}

bool is_cased(char32_t code) {
  return category(code) >= UTF8PROC_CATEGORY_LU && category(code) <= UTF8PROC_CATEGORY_LT;
}

// Unicode's full lower case, with no language's rules, which is what the official scorer compares.
std::u32string lower_form(const Node& node) {
  std::string form;
  if (node.in_multiword_token) {
    form = node.word->form;
  } else {
    append_without_spaces(node.word->form, form);
  }
  std::u32string lower;
  for (size_t position = 0; position < form.size();) {
    const char32_t code = utf8::decode(form, position);
    size_t next = position;
    if (code == U'İ') {
      lower += U"i\u0307";
    } else if (code == U'Σ' && !lower.empty() && is_cased(lower.back()) &&
               (next == form.size() || !is_cased(utf8::decode(form, next)))) {
      lower += U'ς';
    } else {
      lower += static_cast<char32_t>(utf8proc_tolower(static_cast<utf8proc_int32_t>(code)));
    }
  }
  return lower;
}

// Walks along both sides, pairing words as it goes.
class Aligner {
 public:
  explicit Aligner(Alignment& alignment) : gold_(alignment.gold.words), system_(alignment.system.words) {}

  void run() {
    while (next_gold_ < gold_.size() && next_system_ < system_.size()) {
      const Node& gold = gold_[next_gold_];
      const Node& system = system_[next_system_];
      if (gold.in_multiword_token || system.in_multiword_token) {
        align_multiword_stretch();
      } else if (gold.span == system.span) {
        pair(next_gold_++, next_system_++);
      } else {
        ++(gold.span.start <= system.span.start ? next_gold_ : next_system_);
      }
    }
  }

 private:
  void pair(size_t gold, size_t system) {
    gold_[gold].partner = system;
    system_[system].partner = gold;
  }

  static bool is_inside(std::span<const Node> words, size_t index, size_t end) {
    if (index >= words.size()) return false;
    return words[index].in_multiword_token ? words[index].span.start < end : words[index].span.end <= end;
  }

  // Takes the shortest stretch that cuts no multiword token of either side.
  void align_multiword_stretch() {
    const bool gold_leads = gold_[next_gold_].in_multiword_token;
    const Node& leader = gold_leads ? gold_[next_gold_] : system_[next_system_];
    const Node& other = gold_leads ? system_[next_system_] : gold_[next_gold_];
    if (!other.in_multiword_token && other.span.start < leader.span.start) ++(gold_leads ? next_system_ : next_gold_);
    const size_t first_gold = next_gold_;
    const size_t first_system = next_system_;
    for (size_t end = leader.span.end; is_inside(gold_, next_gold_, end) || is_inside(system_, next_system_, end);) {
      const bool takes_gold =
          next_gold_ < gold_.size() &&
          (next_system_ >= system_.size() || gold_[next_gold_].span.start <= system_[next_system_].span.start);
      const Node& taken = takes_gold ? gold_[next_gold_++] : system_[next_system_++];
      if (taken.in_multiword_token) end = std::max(end, taken.span.end);
    }
    pair_common_forms(first_gold, first_system);
  }

  static std::vector<std::u32string> lower_forms(std::span<const Node> words, size_t first, size_t end) {
    std::vector<std::u32string> forms;
    for (size_t index = first; index < end; ++index) forms.push_back(lower_form(words[index]));
    return forms;
  }

  // Pairs the longest common subsequence of the stretch's forms.
  void pair_common_forms(size_t first_gold, size_t first_system) {
    const auto gold = lower_forms(gold_, first_gold, next_gold_);
    const auto system = lower_forms(system_, first_system, next_system_);
    if (gold.size() * system.size() > most_cells) {
      throw Error(std::format("line {} of the gold file: too many words in overlapping multiword tokens to align",
                              gold_[first_gold].word->line));
    }
    std::vector<uint32_t> cells((gold.size() + 1) * (system.size() + 1));
    const auto length = [&](size_t row, size_t column) -> uint32_t& {
      return cells[row * (system.size() + 1) + column];
    };
    for (size_t row = gold.size(); row-- > 0;) {
      for (size_t column = system.size(); column-- > 0;) {
        const uint32_t matched = gold[row] == system[column] ? 1 + length(row + 1, column + 1) : 0;
        length(row, column) = std::max({matched, length(row + 1, column), length(row, column + 1)});
      }
    }
    for (size_t row = 0, column = 0; row < gold.size() && column < system.size();) {
      if (gold[row] == system[column]) {
        pair(first_gold + row++, first_system + column++);
      } else {
        ++(length(row, column) == length(row + 1, column) ? row : column);
      }
    }
  }

  std::span<Node> gold_;
  std::span<Node> system_;
  size_t next_gold_ = 0;
  size_t next_system_ = 0;
};

}  // namespace

Alignment align(const corpus::Treebank& gold, const corpus::Treebank& system) {
  Alignment alignment{.gold = flatten(gold, "gold"), .system = flatten(system, "system")};
  check_same_text(alignment.gold, alignment.system);
  Aligner(alignment).run();
  return alignment;
}

}  // namespace oksa::eval
