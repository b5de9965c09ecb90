#include <doctest/doctest.h>

#include <algorithm>
#include <array>
#include <numeric>
#include <ranges>
#include <string>
#include <string_view>
#include <vector>

#include "compiler/random.h"
#include "oksa.h"
#include "runtime/pictures/arcs.h"
#include "runtime/utf8.h"

namespace {

using oksa::pictures::Place;

oksa_string string(std::string_view text) { return {text.data(), text.size()}; }

// A sentence of one word a token. Its strings must outlive it.
struct Tree {
  void add(std::string_view form, uint32_t head, std::string_view deprel, std::string_view upos = {}) {
    const auto index = static_cast<uint32_t>(words.size());
    tokens.push_back({.form = string(form), .spaces_after = string(" "), .first_word = index, .word_count = 1});
    words.push_back(
        {.form = string(form), .upos = string(upos), .deprel = string(deprel), .id = index + 1, .head = head});
  }

  [[nodiscard]] oksa_sentence sentence() const {
    return {.tokens = tokens.data(),
            .token_count = tokens.size(),
            .words = words.data(),
            .word_count = words.size(),
            .has_confidence = has_confidence};
  }

  std::vector<oksa_token> tokens;
  std::vector<oksa_word> words;
  bool has_confidence = false;
};

// One refusal must tell a capacity that is enough.
std::string drawn(oksa_writer writer, const Tree& tree, size_t first_capacity = 0) {
  const oksa_sentence sentence = tree.sentence();
  std::vector<char> buffer(first_capacity);
  size_t size = 0;
  if (writer(&sentence, 0, buffer.data(), buffer.size(), &size) != OKSA_OK) {
    buffer = std::vector<char>(size);
    REQUIRE(writer(&sentence, 0, buffer.data(), buffer.size(), &size) == OKSA_OK);
  }
  return {buffer.data(), size};
}

// Any tree at all, so most have arcs that cross.
Tree random_tree(oksa::Random& random) {
  constexpr std::array<std::string_view, 6> forms{"a", "talossanikin", "日本語", "كىتاب", "<&\"\x1B>", "😀"};
  constexpr std::array<std::string_view, 3> deprels{"cc", "nmod:poss", "compound:prt:longer"};
  std::vector<uint32_t> order(1 + random.below(30));
  std::ranges::iota(order, 0U);
  random.shuffle(order);
  Tree tree;
  while (tree.words.size() < order.size()) {
    tree.add(forms[random.below(forms.size())], 0, deprels[random.below(deprels.size())], "NOUN");
  }
  for (size_t rank = 1; rank < order.size(); ++rank) tree.words[order[rank]].head = order[random.below(rank)] + 1;
  return tree;
}

std::vector<std::u32string> rows_of(std::string_view picture) {
  std::vector<std::u32string> rows(1);
  for (size_t position = picture.find('\n') + 1; position < picture.size();) {
    const char32_t code = oksa::utf8::decode(picture, position);
    code == '\n' ? static_cast<void>(rows.emplace_back()) : rows.back().push_back(code);
  }
  return rows;
}

// As a reader does: left along the word's line to where it starts, and then along that stem to its junction.
uint32_t follow_line(const std::vector<std::u32string>& rows, size_t row) {
  const size_t column = rows[row].find_first_of(U"╭├╰");
  if (column == std::u32string::npos) return 0;
  while (!std::u32string_view(U"╭┬").contains(rows[row][column])) --row;
  while (!std::u32string_view(U"┬┼┴").contains(rows[row][column])) ++row;
  return static_cast<uint32_t>(row + 1);
}

struct Box {
  uint64_t left;
  uint64_t right;
};

Box arc_box(const Tree& tree, const std::vector<Place>& places, size_t index) {
  const Place& place = places[index];
  const uint32_t head = tree.words[index].head;
  if (head == 0) return {place.centre - place.label_width / 2, place.centre + place.label_width / 2};
  const uint64_t centre = places[head - 1].centre;
  return head > index ? Box{place.centre, centre - place.foot} : Box{centre + place.foot, place.centre};
}

}  // namespace

TEST_CASE("a text tree shows labels, morphs, tags and doubt in columns that wide characters do not upset") {
  static const std::array<oksa_morph, 2> morphs{{{string("istu")}, {string("u")}}};
  Tree tree;
  tree.add("日本", 2, "nsubj", "PROPN");
  tree.add("istuu", 0, "root", "VERB");
  tree.add("e\u0301", 2, "obl", "X");
  tree.words[1].morphs = morphs.data();
  tree.words[1].morph_count = morphs.size();
  tree.words[1].lemma = string("istua");
  tree.has_confidence = true;
  tree.words[0].head_confidence = tree.words[1].head_confidence = OKSA_UNSURE_BELOW;
  CHECK(drawn(oksa_write_text, tree) ==
        "# 日本 istuu e\u0301\n"
        " ╭─ nsubj  日本    PROPN\n"
        "─┼─ root   istu·u  VERB   istua\n"
        " ╰─ obl?   e\u0301       X\n\n");
  CHECK(drawn(oksa_write_svg, tree).contains(R"(<g class="arc unsure" data-id="3" data-head="2")"));
}

TEST_CASE("the lines of a text tree lead to the right heads, even where they cross") {
  oksa::Random random(1);
  for (int round = 0; round < 100; ++round) {
    const Tree tree = random_tree(random);
    const auto rows = rows_of(drawn(oksa_write_text, tree));
    for (const oksa_word& word : tree.words) REQUIRE(follow_line(rows, word.id - 1) == word.head);
  }
}

TEST_CASE("no two words or arcs of one level overlap, and every label fits its arc") {
  oksa::Random random(2);
  for (int round = 0; round < 200; ++round) {
    const Tree tree = random_tree(random);
    std::vector<Place> places(tree.words.size());
    const auto extent = oksa::pictures::lay_out(tree.sentence(), places);
    for (size_t one = 0; one < places.size(); ++one) {
      const Box box = arc_box(tree, places, one);
      REQUIRE(
          (box.left < box.right && box.right < extent.width && box.right - box.left + 1 >= places[one].label_width));
      REQUIRE((places[one].level >= 1 && places[one].level <= extent.levels));
      for (size_t other = 0; other < one; ++other) {
        const Box second = arc_box(tree, places, other);
        REQUIRE((places[one].level != places[other].level || box.right < second.left || second.right < box.left));
        REQUIRE(places[other].centre + places[other].width / 2 < places[one].centre - places[one].width / 2);
      }
    }
  }
}

TEST_CASE("a picture is the same whatever buffer is tried first") {
  oksa::Random random(3);
  for (int round = 0; round < 30; ++round) {
    const Tree tree = random_tree(random);
    for (const oksa_writer writer : {oksa_write_svg, oksa_write_text}) {
      const std::string picture = drawn(writer, tree);
      REQUIRE(drawn(writer, tree, random.below(2 * picture.size())) == picture);
    }
  }
}

TEST_CASE("markup, terminal escapes and direction overrides stay text in every column") {
  constexpr std::string_view hostile = "<x a='\"&\x1B[2J\u009B\u202E\uFFFF\n>";
  Tree tree;
  tree.add(hostile, 0, hostile, hostile);
  tree.words[0].lemma = tree.words[0].feats = string(hostile);
  const std::string svg = drawn(oksa_write_svg, tree);
  const std::string text = drawn(oksa_write_text, tree);
  CHECK(svg.contains(">&#60;x a=&#39;&#34;&#38;\uFFFD[2J\uFFFD\uFFFD &#62;<"));
  CHECK_FALSE(svg.contains("<x"));
  CHECK(std::ranges::count(svg, '\n') == 1);
  CHECK(std::ranges::count(text, '\n') == 3);
  for (const std::string_view banned : {"\x1B", "\u009B", "\u202E", "\uFFFF"})
    CHECK_FALSE((svg + text).contains(banned));
}

TEST_CASE("a sentence runs the way that most of its words do") {
  Tree tree;
  for (const std::string_view form : {"Oksa", "12", "«", "كىتاب"}) tree.add(form, 0, {});
  CHECK(drawn(oksa_write_svg, tree).contains(R"(direction="ltr")"));
  tree.add("(ياخشى)", 0, {});
  CHECK(drawn(oksa_write_svg, tree).contains(R"(direction="rtl")"));
}

TEST_CASE("a head in another window is named by its id") {
  Tree tree;
  tree.add("ja", 302, "cc");
  tree.add("niin", 7, "parataxis");
  for (oksa_word& word : tree.words) word.id += 300;
  CHECK(drawn(oksa_write_svg, tree).contains(">parataxis of 7<"));
  CHECK(drawn(oksa_write_text, tree) == "# ja niin\n ╭─ cc              ja\n─┴─ parataxis of 7  niin\n\n");
}

TEST_CASE("words without a tree, or with heads that make none, are still drawn") {
  Tree bare;
  bare.add("yksi", 0, {});
  CHECK(drawn(oksa_write_text, bare) == "# yksi\nyksi\n\n");
  CHECK_FALSE(drawn(oksa_write_svg, bare).contains("arc"));
  Tree knot;
  for (const uint32_t head : {2U, 1U, 3U, 1U, UINT32_MAX}) knot.add("sana", head, "dep");
  CHECK(rows_of(drawn(oksa_write_text, knot)).size() == 7);
  CHECK(drawn(oksa_write_svg, knot).ends_with("</svg>\n"));
}
