// A sentence as a tree for a terminal: a row for each word, and an upright stem for each head, from which its
// dependents branch. A line that only crosses a stem passes behind it.
#include <algorithm>
#include <array>

#include "runtime/pictures/canvas.h"
#include "runtime/pictures/glyphs.h"

namespace oksa::pictures {
namespace {

// Past this width a cell pushes the rest of its own row along, and not every row's.
constexpr uint64_t widest_column = 40;

// A word, and the stem that joins it to its dependents.
struct Row {
  uint32_t level;  // Of the stem, counted leftwards from 1; 0 if there is none.
  uint32_t first;  // The rows that the stem runs between.
  uint32_t last;
  uint32_t waiting;  // The dependents whose stems have no level yet.
  uint32_t highest;  // The highest level of any stem that passes this row.
  uint32_t owner;    // One more than the row whose stem is being drawn at the level that is this row's index.
};

uint64_t count_digits(uint32_t number) {
  uint64_t digits = 1;
  for (; number >= 10; number /= 10) ++digits;
  return digits;
}

class Outline {
 public:
  Outline(const oksa_sentence& sentence, std::span<Row> rows, Canvas& canvas)
      : sentence_(sentence), rows_(rows), canvas_(canvas) {}

  void draw() {
    span_stems();
    stack_stems();
    for (uint32_t index = 0; index < rows_.size(); ++index) measure(index);
    draw_heading();
    for (uint32_t index = 0; index < rows_.size(); ++index) {
      if (label_columns_ > 0) draw_branches(index);
      draw_cells(index);
    }
    canvas_.put("\n");
  }

 private:
  void span_stems() {
    for (uint32_t index = 0; index < rows_.size(); ++index) rows_[index].first = rows_[index].last = index;
    for (uint32_t index = 0; index < rows_.size(); ++index) {
      const auto head = head_index(sentence_, index);
      if (!head) continue;
      Row& row = rows_[*head];
      row.first = std::min(row.first, index);
      row.last = std::max(row.last, index);
      ++row.waiting;
    }
  }

  // From the leaves up, so that a head's stem stands to the left of its dependents'.
  void stack_stems() {
    for (uint32_t leaf = 0; leaf < rows_.size(); ++leaf) {
      if (rows_[leaf].first != rows_[leaf].last) continue;
      for (auto head = head_index(sentence_, leaf); head && --rows_[*head].waiting == 0;
           head = head_index(sentence_, *head)) {
        Row& row = rows_[*head];
        const auto passed = rows_.subspan(row.first, row.last - row.first + 1);
        row.level = std::ranges::max(passed, {}, &Row::highest).highest + 1;
        for (Row& other : passed) other.highest = row.level;
        levels_ = std::max(levels_, row.level);
      }
    }
  }

  [[nodiscard]] bool has_far_head(uint32_t index) const {
    const oksa_word& word = sentence_.words[index];
    return word.deprel.size > 0 && word.head != 0 && !head_index(sentence_, index);
  }

  [[nodiscard]] uint64_t label_width(uint32_t index) const {
    const oksa_word& word = sentence_.words[index];
    return terminal_columns(word.deprel) + (has_far_head(index) ? 4 + count_digits(word.head) : 0) +
           (is_unsure(sentence_, word) ? 1 : 0);
  }

  static uint64_t form_width(const oksa_word& word) {
    return terminal_columns(word.form) + std::max<size_t>(word.morph_count, 1) - 1;
  }

  void measure(uint32_t index) {
    const auto widen = [](uint64_t& column, uint64_t cell) { column = std::clamp(cell, column, widest_column); };
    widen(label_columns_, label_width(index));
    widen(form_columns_, form_width(sentence_.words[index]));
    widen(tag_columns_, terminal_columns(sentence_.words[index].upos));
  }

  void draw_heading() {
    canvas_.put("# ");
    for (size_t index = 0; index < sentence_.token_count; ++index) {
      const oksa_token& token = sentence_.tokens[index];
      canvas_.text(token.form);
      if (token.spaces_after.size > 0 && index + 1 < sentence_.token_count) canvas_.put(" ");
    }
    canvas_.put("\n");
  }

  void start_stem(uint32_t head, uint32_t index) {
    if (rows_[head].level > 0 && rows_[head].first == index) rows_[rows_[head].level].owner = head + 1;
  }

  void draw_branches(uint32_t index) {
    const auto head = head_index(sentence_, index);
    start_stem(index, index);
    if (head) start_stem(*head, index);
    bool has_line = !head && sentence_.words[index].deprel.size > 0;
    canvas_.put(has_line ? "─" : " ");
    for (uint32_t level = levels_; level > 0; --level) {
      const uint32_t owner = rows_[level].owner - 1;
      if (rows_[level].owner == 0 || rows_[owner].last < index) {
        canvas_.put(has_line ? "─" : " ");
      } else if (owner == index || owner == head) {
        constexpr std::array<std::string_view, 6> joints{"╭", "├", "╰", "┬", "┼", "┴"};
        canvas_.put(joints[(has_line ? 3 : 0) + (index > rows_[owner].first) + (index == rows_[owner].last)]);
        has_line = true;
      } else {
        canvas_.put("│");
      }
      canvas_.put(has_line ? "─" : " ");
    }
    canvas_.put(" ");
  }

  // Spaces are written only once something follows them.
  void end_cell(uint64_t width, uint64_t columns) {
    if (columns > 0) owed_spaces_ += columns - std::min(width, columns) + 2;
  }

  void draw_text(oksa_string text) {
    if (text.size == 0) return;
    for (; owed_spaces_ > 0; --owed_spaces_) canvas_.put(" ");
    canvas_.text(text);
  }

  // A Latin label comes first, and a tag between form and lemma, so that right-to-left words keep to their cells.
  void draw_cells(uint32_t index) {
    const oksa_word& word = sentence_.words[index];
    draw_text(word.deprel);
    if (has_far_head(index)) canvas_.add(" of ", word.head);
    if (is_unsure(sentence_, word)) canvas_.put("?");
    end_cell(label_width(index), label_columns_);
    if (word.morph_count == 0) draw_text(word.form);
    for (size_t morph = 0; morph < word.morph_count; ++morph) {
      if (morph > 0) canvas_.put("·");
      draw_text(word.morphs[morph].form);
    }
    end_cell(form_width(word), form_columns_);
    draw_text(word.upos);
    end_cell(terminal_columns(word.upos), tag_columns_);
    draw_text(word.lemma);
    owed_spaces_ = 0;
    canvas_.put("\n");
  }

  const oksa_sentence& sentence_;
  std::span<Row> rows_;
  Canvas& canvas_;
  uint32_t levels_ = 0;
  uint64_t label_columns_ = 0;
  uint64_t form_columns_ = 0;
  uint64_t tag_columns_ = 0;
  uint64_t owed_spaces_ = 0;
};

}  // namespace
}  // namespace oksa::pictures

oksa_status oksa_write_text(const oksa_sentence* sentence, uint32_t /*flags*/, char* buffer, size_t capacity,
                            size_t* size) {
  using namespace oksa::pictures;
  constexpr uint64_t bytes_a_level = 6;
  constexpr uint64_t most_growth = 3;  // Of a control character.
  const auto most_bytes = [&] {
    const uint64_t count = sentence->word_count;
    return count * (count * bytes_a_level + 4 * widest_column) + shown_bytes(*sentence) * most_growth;
  };
  return draw_in<Row>(sentence, buffer, capacity, size, most_bytes,
                      [&](std::span<Row> rows, Canvas& canvas) { Outline(*sentence, rows, canvas).draw(); });
}
