#include <algorithm>
#include <array>
#include <charconv>
#include <format>
#include <optional>
#include <utility>

#include "compiler/corpus/conllu.h"
#include "compiler/corpus/faults.h"
#include "compiler/io/files.h"
#include "compiler/io/lines.h"

namespace oksa::corpus {
namespace {

enum Column : unsigned char { id, form, lemma, upos, xpos, feats, head, deprel, deps, misc, column_count };
using Columns = std::array<std::string_view, column_count>;

bool is_padding(char byte) { return byte == ' ' || byte == '\t'; }

std::string_view trim(std::string_view text) {
  while (!text.empty() && is_padding(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_padding(text.back())) text.remove_suffix(1);
  return text;
}

// Files that were joined have byte order marks in the middle.
std::string_view without_mark(std::string_view line) {
  constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
  return line.starts_with(byte_order_mark) ? line.substr(byte_order_mark.size()) : line;
}

// Returns the number of columns, not counting empty ones past the last that CoNLL-U has.
size_t split_at_tabs(std::string_view line, Columns& columns) {
  size_t count = 0;
  size_t filled = 0;
  for (size_t start = 0, end = 0; start <= line.size(); start = ++end) {
    while (end < line.size() && line[end] != '\t') ++end;
    const std::string_view column = trim({line.data() + start, end - start});
    if (count < column_count) columns[count] = column;
    if (++count <= column_count || !column.empty()) filled = count;
  }
  return filled;
}

size_t split_at_spaces(std::string_view line, Columns& columns) {
  size_t count = 0;
  for (line = trim(line); !line.empty(); ++count) {
    const std::string_view column = line.substr(0, line.find(' '));
    if (count < column_count) columns[count] = column;
    line = trim(line.substr(column.size()));
  }
  return count;
}

std::optional<size_t> to_number(std::string_view text) {
  size_t number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
  return number;
}

void set(std::string& field, std::string_view column) {
  if (column != "_") field = column;
}

// Reads the lines of one block. A faulty line gives one message, and does not make the lines after it look faulty.
class SentenceReader {
 public:
  explicit SentenceReader(Faults& faults) : faults_(faults) {}

  // Removes a block from `text`, whose first line is `line`, and advances both.
  Sentence read(std::string_view& text, size_t& line) {
    sentence_ = {};
    words_.clear();
    tokens_.clear();
    token_end_ = last_id_ = 0;
    is_misnumbered_ = false;
    bool has_nodes = false;
    while (!text.empty()) {
      line_ = line++;
      const std::string_view whole = without_mark(io::take_line(text));
      const std::string_view content = trim(whole);
      if (content.empty() && has_nodes) break;
      if (content.empty()) continue;
      if (sentence_.line == 0) sentence_.line = line_;
      if (content.front() == '#') {
        sentence_.comments.emplace_back(content);
      } else {
        has_nodes = true;
        read_node(whole);
      }
    }
    return finish();
  }

 private:
  void fault(std::string_view message) { faults_.add(line_, message); }

  void read_node(std::string_view line) {
    Columns columns;
    size_t count = split_at_tabs(line, columns);
    const bool has_tabs = count > 1;
    if (!has_tabs) count = split_at_spaces(line, columns);
    const bool is_whole = count == column_count;
    if (!is_whole) {
      fault(std::format("expected 10 columns separated by tabs, but found {} in {}",
                        has_tabs ? std::to_string(count) : "no tab", io::quote(line)));
      is_misnumbered_ = true;
      if (const auto number = to_number(columns[id])) add_word(*number, {});
      return;
    }
    if (columns[form].empty()) fault("FORM is empty");
    if (const auto number = to_number(columns[id])) {
      check_order(*number);
      add_word(*number, columns);
    } else if (!add_range(columns) && !add_empty_node(columns)) {
      fault(std::format("ID is {}, but must be like 3, 3-4 or 3.1", io::quote(columns[id])));
      is_misnumbered_ = true;
    }
  }

  void check_order(size_t number) {
    if (number == last_id_ + 1 || is_misnumbered_) return;
    is_misnumbered_ = true;
    fault(std::format("ID is {}, but {} comes next; {}", number, last_id_ + 1,
                      number == 1    ? "put a blank line between sentences"
                      : last_id_ > 0 ? "number the words in order"
                                     : "count words from 1, with no blank line inside a sentence"));
  }

  void add_word(size_t number, const Columns& columns) {
    last_id_ = number;
    Word& word = words_.emplace_back();
    word.form = columns[form];
    if (columns[lemma] != "_" || columns[form] == "_") word.lemma = columns[lemma];
    set(word.upos, columns[upos]);
    set(word.xpos, columns[xpos]);
    set(word.feats, columns[feats]);
    set(word.deprel, columns[deprel]);
    set(word.deps, columns[deps]);
    set(word.misc, columns[misc]);
    word.line = line_;
    if (!columns[head].empty() && columns[head] != "_") {
      word.head = to_number(columns[head]);
      if (!word.head) fault(std::format("HEAD is {}, but must be a word's ID, 0 or _", io::quote(columns[head])));
    }
    if (words_.size() <= token_end_) return;
    tokens_.push_back(
        {.form = word.form, .first_word = words_.size() - 1, .space_after = !has_no_space_after(word.misc)});
  }

  static std::optional<std::pair<size_t, size_t>> to_pair(std::string_view text, char separator) {
    const size_t position = text.find(separator);
    if (position == std::string_view::npos) return std::nullopt;
    const auto first = to_number(text.substr(0, position));
    const auto second = to_number(text.substr(position + 1));
    if (!first || !second) return std::nullopt;
    return std::pair(*first, *second);
  }

  bool add_range(const Columns& columns) {
    const auto range = to_pair(columns[id], '-');
    if (!range) return false;
    const auto [first, last] = *range;
    if (is_misnumbered_) return true;
    if (first != last_id_ + 1 || last <= first) {
      fault(std::format("ID is {}-{}, but a multiword token here must run from word {} to a later one", first, last,
                        last_id_ + 1));
    } else if (first <= token_end_) {
      fault(std::format("the multiword token {}-{} overlaps the one before it", first, last));
    } else {
      token_end_ = last;
      token_line_ = line_;
      tokens_.push_back({.form = std::string(columns[form]),
                         .first_word = first - 1,
                         .word_count = last - first + 1,
                         .space_after = !has_no_space_after(columns[misc])});
      set(tokens_.back().feats, columns[feats]);
      set(tokens_.back().misc, columns[misc]);
    }
    return true;
  }

  bool add_empty_node(const Columns& columns) {
    const auto number = to_pair(columns[id], '.');
    if (!number) return false;
    if (number->first != last_id_ && !is_misnumbered_) {
      fault(std::format("the empty node {} must come after word {}", columns[id], number->first));
    }
    std::string line;
    for (const std::string_view column : columns) line.append(column.empty() ? "_" : column).push_back('\t');
    line.pop_back();
    sentence_.empty_nodes.push_back({.after_word = words_.size(), .line = std::move(line)});
    return true;
  }

  void check_ranges() {
    const auto past_end = [&](size_t line, std::string_view what, size_t number) {
      faults_.add(line, std::format("{} {}, but the sentence has {} word{}", what, number, words_.size(),
                                    words_.size() == 1 ? "" : "s"));
    };
    if (token_end_ > words_.size()) past_end(token_line_, "the multiword token ends at word", token_end_);
    for (const Word& word : words_) {
      if (const size_t number = word.head.value_or(0); number > words_.size()) past_end(word.line, "HEAD is", number);
    }
    if (words_.empty() && !sentence_.empty_nodes.empty()) faults_.add(sentence_.line, "the sentence has no words");
  }

  Sentence finish() {
    if (!is_misnumbered_) check_ranges();
    sentence_.words.assign(std::make_move_iterator(words_.begin()), std::make_move_iterator(words_.end()));
    sentence_.tokens.assign(std::make_move_iterator(tokens_.begin()), std::make_move_iterator(tokens_.end()));
    return std::move(sentence_);
  }

  static constexpr size_t usual_words = 32;

  template <typename Item>
  static std::vector<Item> reserved() {
    std::vector<Item> items;
    items.reserve(usual_words);
    return items;
  }

  Faults& faults_;
  Sentence sentence_;
  // Gathered here, so that the sentence's own vectors are allocated once, at their exact size.
  std::vector<Word> words_ = reserved<Word>();
  std::vector<Token> tokens_ = reserved<Token>();
  size_t line_ = 0;
  size_t last_id_ = 0;
  size_t token_end_ = 0;  // The last word of the latest multiword token, which is on token_line_.
  size_t token_line_ = 0;
  bool is_misnumbered_ = false;
};

}  // namespace

bool has_no_space_after(std::string_view misc) {
  const auto same_letter = [](char given, char lower) { return (given | 0x20) == lower; };
  while (!misc.empty()) {
    const std::string_view item = misc.substr(0, misc.find('|'));
    if (std::ranges::equal(trim(item), std::string_view("spaceafter=no"), same_letter)) return true;
    misc.remove_prefix(std::min(item.size() + 1, misc.size()));
  }
  return false;
}

size_t find_block_end(std::string_view buffer) {
  // CRs at the very end may be the start of a longer line end.
  buffer = buffer.substr(0, buffer.find_last_not_of('\r') + 1);
  bool has_nodes = false;
  for (std::string_view rest = buffer; !rest.empty();) {
    const size_t size = rest.size();
    const std::string_view line = io::take_line(rest);
    const std::string_view content = trim(without_mark(line));
    if (content.empty() && has_nodes && line.size() < size) return buffer.size() - rest.size();
    has_nodes = has_nodes || (!content.empty() && content.front() != '#');
  }
  return std::string_view::npos;
}

std::expected<Sentence, std::string> parse_sentence(std::string_view block, std::string_view file, size_t first_line) {
  Faults faults(file);
  Sentence sentence = SentenceReader(faults).read(block, first_line);
  if (faults.count() > 0) return std::unexpected(faults.report());
  return sentence;
}

Treebank parse_treebank(std::string_view text, std::string_view file, Trees trees) {
  Faults faults(file);
  SentenceReader reader(faults);
  Treebank treebank;
  for (size_t line = 1; !text.empty();) {
    const size_t known_faults = faults.count();
    Sentence sentence = reader.read(text, line);
    if (faults.count() > known_faults || sentence.words.empty()) continue;
    if (trees == Trees::checked) find_tree_faults(sentence, faults);
    treebank.push_back(std::move(sentence));
  }
  faults.throw_if_any();
  return treebank;
}

Treebank read_treebank(const std::filesystem::path& path, Trees trees) {
  return parse_treebank(io::read_text(path), io::file_name(path), trees);
}

}  // namespace oksa::corpus
