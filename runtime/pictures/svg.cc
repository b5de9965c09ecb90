// A sentence as an SVG element on one line. Colours are attributes, not styles: they pass any content security policy,
// and a page's own rules for the classes override them.
#include <algorithm>
#include <array>

#include "runtime/pictures/arcs.h"
#include "runtime/pictures/canvas.h"
#include "runtime/pictures/glyphs.h"

namespace oksa::pictures {
namespace {

// In pixels.
constexpr uint64_t level_height = 22;
constexpr uint64_t arrow_length = 7;
constexpr uint64_t form_height = 25;
constexpr uint64_t row_height = 17;
constexpr uint64_t token_height = 25;

constexpr std::array<std::string_view, 4> morph_colours{"#1b2420", "#c2410c", "#0e7490", "#9333ea"};

class Picture {
 public:
  Picture(const oksa_sentence& sentence, std::span<Place> places, Canvas& canvas)
      : sentence_(sentence),
        places_(places),
        canvas_(canvas),
        extent_(lay_out(sentence, places)),
        is_mirrored_(runs_right_to_left(sentence)),
        base_(margin + extent_.levels * level_height + (extent_.levels > 0 ? 2 * arrow_length : 0)),
        tag_height_(has(&oksa_word::upos) ? row_height : 0),
        word_height_(form_height + tag_height_ + (has(&oksa_word::lemma) ? row_height : 0) + 4) {}

  void draw() {
    open();
    // Shorter arcs come later, so that no line crosses over their labels.
    for (size_t rank = places_.size(); rank-- > 0;) draw_arc(places_[rank].ranked);
    for (size_t index = 0; index < places_.size(); ++index) draw_word(sentence_.words[index], places_[index]);
    for (const oksa_token& token : tokens()) {
      if (token.word_count > 1) draw_multiword(token);
    }
    canvas_.put("</svg>\n");
  }

 private:
  [[nodiscard]] std::span<const oksa_token> tokens() const { return {sentence_.tokens, sentence_.token_count}; }
  [[nodiscard]] uint64_t x(uint64_t distance) const { return is_mirrored_ ? extent_.width - distance : distance; }

  [[nodiscard]] bool has(oksa_string oksa_word::* column) const {
    return std::ranges::any_of(std::span(sentence_.words, sentence_.word_count),
                               [&](const oksa_word& word) { return (word.*column).size > 0; });
  }

  void open() {
    const bool has_multiword = sentence_.token_count > 0 && sentence_.token_count < sentence_.word_count;
    const uint64_t height = base_ + word_height_ + (has_multiword ? token_height : 0) + margin;
    canvas_.add(R"(<svg width=")", extent_.width, R"(" height=")", height, R"(" viewBox="0 0 )", extent_.width, " ",
                height, R"(" xmlns="http://www.w3.org/2000/svg" class="oksa" direction=")",
                is_mirrored_ ? "rtl" : "ltr", R"(" font-family="system-ui,sans-serif" font-size=")", small_font,
                R"(" text-anchor="middle" role="img" aria-label=")");
    for (const oksa_token& token : tokens()) {
      canvas_.markup(token.form);
      if (token.spaces_after.size > 0 && &token != &tokens().back()) canvas_.put(" ");
    }
    canvas_.add(R"("><rect class="paper" width=")", extent_.width, R"(" height=")", height, R"(" fill="#fff"/>)");
  }

  void open_text(std::string_view attributes, uint64_t middle, uint64_t baseline) {
    canvas_.add("<text ", attributes, R"( x=")", middle, R"(" y=")", baseline, R"(">)");
  }

  void draw_text(std::string_view attributes, uint64_t middle, uint64_t baseline, oksa_string text) {
    if (text.size == 0) return;
    open_text(attributes, middle, baseline);
    canvas_.markup(text);
    canvas_.put("</text>");
  }

  void draw_box(std::string_view attributes, uint64_t middle, uint64_t top, uint64_t width, uint64_t height) {
    canvas_.add("<rect ", attributes, R"( x=")", middle - width / 2, R"(" y=")", top, R"(" width=")", width,
                R"(" height=")", height, R"(" rx="6"/>)");
  }

  void draw_arc(uint32_t index) {
    const oksa_word& word = sentence_.words[index];
    const Place& place = places_[index];
    if (place.level == 0) return;
    const bool unsure = is_unsure(sentence_, word);
    const std::string_view colour = unsure ? "#b45309" : "#56655e";
    const uint64_t top = base_ - arrow_length - place.level * level_height;
    const uint64_t end = x(place.centre);
    canvas_.add(R"(<g class="arc)", unsure ? " unsure" : "", R"(" data-id=")", word.id, R"(" data-head=")", word.head,
                R"(" fill=")", colour, R"("><path class="line" fill="none" stroke=")", colour,
                unsure ? R"(" stroke-dasharray="4 3)" : "", R"(" stroke-width="1.25" d="M)");
    const uint64_t start = trace_to_corner(index, top);
    canvas_.add("V", base_ - arrow_length, R"("/><path d="M)", end, " ", base_, R"(l-3.5 -8h7z"/>)");
    draw_box(R"(class="paper" fill="#fff")", (start + end) / 2, top - 8, place.label_width, 16);
    open_text(R"(class="deprel" direction="ltr")", (start + end) / 2, top + 4);
    canvas_.markup(word.deprel);
    if (word.head != 0 && !head_index(sentence_, index)) canvas_.add(" of ", word.head);
    canvas_.put("</text></g>");
  }

  // Draws an arc up to where it turns down to its word, and returns where it starts.
  uint64_t trace_to_corner(uint32_t index, uint64_t top) {
    const Place& place = places_[index];
    const uint64_t end = x(place.centre);
    const auto head = head_index(sentence_, index);
    if (!head) {
      canvas_.add(end, " ", top);
      return end;
    }
    const uint64_t start = x(index < *head ? places_[*head].centre - place.foot : places_[*head].centre + place.foot);
    const uint64_t step = start < end ? corner_radius : -uint64_t{corner_radius};
    canvas_.add(start, " ", base_, "V", top + corner_radius, "Q", start, " ", top, " ", start + step, " ", top, "H",
                end - step, "Q", end, " ", top, " ", end, " ", top + corner_radius);
    return start;
  }

  void draw_word(const oksa_word& word, const Place& place) {
    const uint64_t middle = x(place.centre);
    const uint64_t baseline = base_ + form_height - 4;
    canvas_.add(R"(<g class="word" data-id=")", word.id, R"(">)");
    if (word.feats.size > 0) {
      canvas_.put("<title>");
      canvas_.markup(word.feats);
      canvas_.put("</title>");
    }
    draw_box(R"(class="box" fill="none" pointer-events="all")", middle, base_ + 2, place.width + 14, word_height_);
    static_assert(form_font == 17);
    open_text(R"(class="form" font-size="17" fill="#1b2420")", middle, baseline);
    draw_morphs(word);
    canvas_.put("</text>");
    draw_text(R"(class="upos" font-size="11" font-weight="600" fill="#15703c")", middle, baseline + row_height + 1,
              word.upos);
    draw_text(R"(class="lemma" fill="#56655e")", middle, baseline + tag_height_ + row_height, word.lemma);
    canvas_.put("</g>");
  }

  // Spans of one text, so that joined scripts stay joined.
  void draw_morphs(const oksa_word& word) {
    if (word.morph_count < 2) {
      canvas_.markup(word.form);
      return;
    }
    for (size_t index = 0; index < word.morph_count; ++index) {
      const size_t colour = index == 0 ? 0 : 1 + (index - 1) % (morph_colours.size() - 1);
      canvas_.add(R"(<tspan class="morph-)", colour, R"(" fill=")", morph_colours[colour], R"(">)");
      canvas_.markup(word.morphs[index].form);
      canvas_.put("</tspan>");
    }
  }

  void draw_multiword(const oksa_token& token) {
    const Place& first = places_[token.first_word];
    const Place& last = places_[token.first_word + token.word_count - 1];
    const uint64_t start = x(first.centre - first.width / 2);
    const uint64_t end = x(last.centre + last.width / 2);
    const uint64_t top = base_ + word_height_ + 4;
    canvas_.add(R"(<g class="multiword" fill="#56655e"><path class="line" fill="none" stroke="#56655e" d="M)", start,
                " ", top, "v4H", end, R"(v-4"/>)");
    draw_text(R"(class="token")", (start + end) / 2, top + 19, token.form);
    canvas_.put("</g>");
  }

  const oksa_sentence& sentence_;
  std::span<Place> places_;
  Canvas& canvas_;
  Extent extent_;
  bool is_mirrored_;
  uint64_t base_;  // Where the arcs end.
  uint64_t tag_height_;
  uint64_t word_height_;
};

}  // namespace
}  // namespace oksa::pictures

oksa_status oksa_write_svg(const oksa_sentence* sentence, uint32_t /*flags*/, char* buffer, size_t capacity,
                           size_t* size) {
  using namespace oksa::pictures;
  constexpr uint64_t most_bytes_a_word = 1500;
  constexpr uint64_t most_growth = 32;  // Of a morph of one byte, with its markup.
  return draw_in<Place>(
      sentence, buffer, capacity, size,
      [&] { return (sentence->word_count + 1) * most_bytes_a_word + shown_bytes(*sentence) * most_growth; },
      [&](std::span<Place> places, Canvas& canvas) { Picture(*sentence, places, canvas).draw(); });
}
