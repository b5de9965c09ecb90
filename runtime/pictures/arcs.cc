#include "runtime/pictures/arcs.h"

#include <algorithm>
#include <utility>

#include "runtime/pictures/canvas.h"
#include "runtime/pictures/glyphs.h"

namespace oksa::pictures {
namespace {

constexpr uint32_t word_spacing = 18;
constexpr uint32_t first_foot = 7;
constexpr uint32_t foot_spacing = 4;
constexpr uint32_t most_feet = 5;  // On one side of a word. Any further arcs share the last.
constexpr uint32_t label_padding = 8;
constexpr uint32_t far_head_width = 64;  // For the id that follows the label.

class Layout {
 public:
  Layout(const oksa_sentence& sentence, std::span<Place> places) : sentence_(sentence), places_(places) {}

  Extent run() {
    measure();
    rank();
    for (size_t rank = places_.size(); rank-- > 0;) set_foot(places_[rank].ranked);
    uint32_t levels = 0;
    for (const Place& place : places_) levels = std::max(levels, stack(place.ranked));
    return {.width = add_up_steps(), .levels = levels};
  }

 private:
  // The first and the last word under an arc.
  [[nodiscard]] std::pair<uint32_t, uint32_t> ends(uint32_t index) const {
    const uint32_t head = head_index(sentence_, index).value_or(index);
    return {std::min(head, index), std::max(head, index)};
  }

  // Until the steps are added up, `centre` is the step from the previous word's.
  void measure() {
    for (size_t index = 0; index < places_.size(); ++index) {
      const oksa_word& word = sentence_.words[index];
      Place& place = places_[index];
      place.label_width = estimated_width(word.deprel, small_font) + label_padding;
      place.width = std::max({estimated_width(word.form, form_font), estimated_width(word.upos, small_font),
                              estimated_width(word.lemma, small_font)});
      if (word.deprel.size == 0 || head_index(sentence_, index)) continue;
      if (word.head != 0) place.label_width += far_head_width;
      place.width = std::max(place.width, place.label_width);
    }
    for (const oksa_token& token : std::span(sentence_.tokens, sentence_.token_count)) widen_for(token);
    uint64_t previous = 0;
    for (Place& place : places_) place.centre = (std::exchange(previous, place.width) + place.width) / 2 + word_spacing;
  }

  void widen_for(const oksa_token& token) {
    if (token.word_count < 2) return;
    const auto parts = places_.subspan(token.first_word, token.word_count);
    uint64_t width = 0;
    for (const Place& part : parts) width += part.width;
    const uint64_t lacking = std::max(width, estimated_width(token.form, small_font)) - width;
    for (Place& part : parts) part.width += lacking / parts.size();
  }

  // A Shell sort, which needs no recursion and no further memory.
  void rank() {
    const auto key = [&](uint32_t index) {
      const auto [first, last] = ends(index);
      return std::pair(last - first - 1, index);  // A straight arrow wraps round, to come last.
    };
    for (uint32_t index = 0; index < places_.size(); ++index) places_[index].ranked = index;
    for (size_t step = places_.size(); step > 1;) {
      step = step / 3 + 1;
      for (size_t next = step; next < places_.size(); ++next) {
        for (size_t at = next; at >= step && key(places_[at].ranked) < key(places_[at - step].ranked); at -= step) {
          std::swap(places_[at].ranked, places_[at - step].ranked);
        }
      }
    }
  }

  // Longer arcs start nearer to the centre, so that those of one head do not cross.
  void set_foot(uint32_t index) {
    const auto head = head_index(sentence_, index);
    if (!head) return;
    uint32_t& longer = index < *head ? places_[*head].arcs_before : places_[*head].arcs_after;
    places_[index].foot = first_foot + std::min(longer++, most_feet - 1) * foot_spacing;
  }

  // Puts an arc above every shorter one that it meets, and moves its ends apart until its label fits.
  uint32_t stack(uint32_t index) {
    Place& place = places_[index];
    if (sentence_.words[index].deprel.size == 0) return 0;
    const auto [first, last] = ends(index);
    if (first == last) return place.level = std::max(place.gap_level, places_[index - (index > 0)].gap_level) + 1;
    uint64_t span = 0;
    for (uint32_t gap = first; gap < last; ++gap) {
      place.level = std::max(place.level, places_[gap].gap_level + 1);
      span += places_[gap + 1].centre;
    }
    for (uint32_t gap = first; gap < last; ++gap) places_[gap].gap_level = place.level;
    places_[last].centre += std::max(span, place.label_width + place.foot + 2 * corner_radius) - span;
    return place.level;
  }

  uint64_t add_up_steps() {
    uint64_t centre = margin - word_spacing / 2;
    for (Place& place : places_) place.centre = centre += place.centre;
    return centre + places_.back().width / 2 + word_spacing / 2 + margin;
  }

  const oksa_sentence& sentence_;
  std::span<Place> places_;
};

}  // namespace

Extent lay_out(const oksa_sentence& sentence, std::span<Place> places) { return Layout(sentence, places).run(); }

}  // namespace oksa::pictures
