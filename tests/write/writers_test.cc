#include <doctest/doctest.h>

#include <array>
#include <deque>
#include <limits>
#include <string>
#include <string_view>
#include <vector>

#include "compiler/corpus/conllu.h"
#include "compiler/random.h"
#include "oksa.h"

namespace {

constexpr std::array<oksa_writer, 4> writers{oksa_write_conllu, oksa_write_json, oksa_write_horizontal,
                                             oksa_write_vertical};
constexpr uint32_t all_flags = OKSA_WRITE_RANGES | OKSA_WRITE_MORPHS;

oksa_string string(std::string_view text) { return {text.data(), text.size()}; }

// A sentence built by hand. Its strings must outlive it.
struct Sample {
  void add(std::string_view form, std::string_view spaces_after, const std::vector<std::string_view>& parts = {}) {
    const uint64_t start = text.size();
    text.append(form).append(spaces_after);
    tokens.push_back({string(form), string(spaces_after), start, start + form.size(),
                      static_cast<uint32_t>(words.size()), parts.empty() ? 1 : static_cast<uint32_t>(parts.size())});
    for (const std::string_view part : parts.empty() ? std::vector{form} : parts) {
      words.push_back({.form = string(part),
                       .start = start,
                       .end = start + form.size(),
                       .id = static_cast<uint32_t>(words.size() + 1)});
    }
  }

  // The window from token `first` up to token `end`.
  oksa_sentence window(size_t first, size_t end) {
    auto& own = window_tokens.emplace_back(&tokens[first], &tokens[end - 1] + 1);
    const uint32_t first_word = own.front().first_word;
    for (oksa_token& token : own) token.first_word -= first_word;
    return {.text = {text.data(), passage.words != nullptr ? 0 : static_cast<size_t>(tokens.back().end)},
            .tokens = own.data(),
            .token_count = own.size(),
            .words = &words[first_word],
            .word_count = own.back().first_word + own.back().word_count,
            .passage = &passage,
            .continues = end < tokens.size()};
  }

  oksa_sentence whole() { return window(0, tokens.size()); }

  std::string text;
  std::vector<oksa_token> tokens;
  std::vector<oksa_word> words;
  oksa_passage passage{.number = 7};
  std::deque<std::vector<oksa_token>> window_tokens;
};

// The buffer is as small as the writer allows, so that AddressSanitizer sees a bound that is too low.
std::string written(oksa_writer writer, const oksa_sentence& sentence, uint32_t flags = 0) {
  size_t needed = 0;
  REQUIRE(writer(&sentence, flags, nullptr, 0, &needed) == OKSA_ERROR_BUFFER);
  std::vector<char> buffer(needed);
  size_t size = 0;
  REQUIRE(writer(&sentence, flags, buffer.data(), buffer.size(), &size) == OKSA_OK);
  REQUIRE(size <= needed);
  return {buffer.data(), size};
}

Sample analysed_sample() {
  static const std::array<oksa_morph, 2> morphs{{{string("tul"), 6, 9}, {string("e"), 9, 10}}};
  Sample sample;
  sample.add("Ettei", "\n", {"Että", "ei"});
  sample.add("tule", "");
  sample.passage.starts_paragraph = true;
  oksa_word& verb = sample.words[2];
  verb.lemma = string("tulla");
  verb.upos = string("VERB");
  verb.xpos = string("V");
  verb.feats = string("Connegative=Yes|Mood=Ind|Tense=Pres");
  verb.deprel = string("root");
  verb.morphs = morphs.data();
  verb.morph_count = morphs.size();
  verb.upos_confidence = 0.996F;
  verb.head_confidence = 0.074F;
  verb.unseen = true;
  return sample;
}

TEST_CASE("CoNLL-U has comments, multiword tokens and every attribute that was asked for") {
  Sample sample = analysed_sample();
  oksa_sentence sentence = sample.whole();
  CHECK(written(oksa_write_conllu, sentence).ends_with("\t0\troot\t_\tSpaceAfter=No\n\n"));
  sentence.spaces_before = string(" \t\r\u200B");
  sentence.has_confidence = true;
  CHECK(written(oksa_write_conllu, sentence, all_flags) ==
        "# newpar\n# sent_id = 7\n# text = Ettei tule\n"
        "1-2\tEttei\t_\t_\t_\t_\t_\t_\t_\tSpacesAfter=\\n|SpacesBefore=\\s\\t\\r\\u200B|TokenRange=0:5\n"
        "1\tEttä\t_\t_\t_\t_\t_\t_\t_\t_\n"
        "2\tei\t_\t_\t_\t_\t_\t_\t_\t_\n"
        "3\ttule\ttulla\tVERB\tV\tConnegative=Yes|Mood=Ind|Tense=Pres\t0\troot\t_\t"
        "SpaceAfter=No|TokenRange=6:10|Morphs=tul+e|UposConfidence=1.00|HeadConfidence=0.07|Unseen=Yes\n\n");
}

TEST_CASE("JSON has a span for every token, word and morph") {
  Sample sample = analysed_sample();
  oksa_sentence sentence = sample.whole();
  sentence.has_confidence = true;
  const std::string rest = R"("start":0,"end":5,"lemma":null,"upos":null,"xpos":null,"feats":null,"head":null,)"
                           R"("deprel":null,"morphs":[],"unseen":false})";
  CHECK(
      written(oksa_write_json, sentence) ==
      R"({"id":7,"starts_paragraph":true,"text":"Ettei\ntule","spaces_before":"","tokens":[)"
      R"({"form":"Ettei","start":0,"end":5,"spaces_after":"\n","words":[{"id":1,"form":"Että",)" +
          rest + R"(,{"id":2,"form":"ei",)" + rest +
          R"(]},{"form":"tule","start":6,"end":10,"spaces_after":"","words":[{"id":3,"form":"tule","start":6,"end":10,)"
          R"("lemma":"tulla","upos":"VERB","xpos":"V","feats":"Connegative=Yes|Mood=Ind|Tense=Pres","head":0,)"
          R"("deprel":"root","morphs":[{"form":"tul","start":6,"end":9},{"form":"e","start":9,"end":10}],)"
          R"("upos_confidence":1.00,"head_confidence":0.07,"unseen":true}]}]})"
          "\n");
}

TEST_CASE("horizontal and vertical output list words, not tokens") {
  Sample sample = analysed_sample();
  sample.add("330 000", "");
  CHECK(written(oksa_write_horizontal, sample.whole()) == "Että ei tule 330\u00A0000\n");
  CHECK(written(oksa_write_vertical, sample.whole()) == "Että\nei\ntule\n330 000\n\n");
}

TEST_CASE("users' text cannot break out of a morph or a JSON string") {
  Sample sample;
  sample.add("ä|\\+= \u00A0\"", "\x01\u2028\u0085");
  const oksa_morph morph{.form = sample.words[0].form};
  sample.words[0].morphs = &morph;
  sample.words[0].morph_count = 1;
  CHECK(written(oksa_write_conllu, sample.whole(), OKSA_WRITE_MORPHS)
            .ends_with("SpacesAfter=\\u0001\\u2028\\u0085|Morphs=ä\\p\\\\\\u002B\\u003D\\s\\u00A0\"\n\n"));
  CHECK(written(oksa_write_json, sample.whole())
            .contains(R"({"form":"ä|\\+= \u00A0\"","start":0,"end":10,"spaces_after":"\u0001\u2028\u0085")"));
}

TEST_CASE("numbers of every size are written in full") {
  Sample sample;
  sample.add("a", " ");
  for (const uint64_t number :
       std::to_array<uint64_t>({0, 9, 10, 99, 100, 999, 1000, std::numeric_limits<uint64_t>::max()})) {
    sample.passage.number = number;
    CHECK(written(oksa_write_conllu, sample.whole()).starts_with("# sent_id = " + std::to_string(number) + "\n"));
  }
}

TEST_CASE("a column of any length is copied whole") {
  std::string form;
  for (char letter = '0'; letter <= 'z'; ++letter) {
    form += letter;
    Sample sample;
    sample.add(form, " ");
    CHECK(written(oksa_write_vertical, sample.whole()) == form + "\n\n");
  }
}

TEST_CASE("a writer refuses null pointers") {
  Sample sample = analysed_sample();
  const oksa_sentence sentence = sample.whole();
  size_t size = 0;
  for (const oksa_writer writer : writers) {
    CHECK(writer(nullptr, 0, nullptr, 0, &size) == OKSA_ERROR_ARGUMENT);
    CHECK(writer(&sentence, 0, nullptr, 0, nullptr) == OKSA_ERROR_ARGUMENT);
    CHECK(writer(&sentence, 0, nullptr, 1000, &size) == OKSA_ERROR_ARGUMENT);
  }
}

std::vector<oksa_given_word> given_words(const Sample& sample) {
  std::vector<oksa_given_word> given;
  for (const oksa_token& token : sample.tokens) {
    for (uint32_t index = 0; index < token.word_count; ++index) {
      given.push_back({.form = sample.words[token.first_word + index].form});
    }
    given[token.first_word].no_space_after = token.spaces_after.size == 0;
    if (token.word_count == 1) continue;
    given[token.first_word].token = token.form;
    given[token.first_word].token_words = token.word_count;
  }
  return given;
}

TEST_CASE("the windows of a sentence join into what the whole sentence gives") {
  constexpr auto forms = std::to_array<std::string_view>({"a", "kis\u00ADsa", "330\u00A0000", "\"", "😀", "im"});
  constexpr auto spaces = std::to_array<std::string_view>({"", " ", "\r\n", "\x01", "\u2028", " \u200E", "\u200B\t "});
  oksa::Random random(1);
  for (int round = 0; round < 200; ++round) {
    Sample sample;
    for (size_t left = 2 + random.below(12); left > 0; --left) {
      const std::string_view form = forms[random.below(forms.size())];
      sample.add(form, spaces[random.below(spaces.size())],
                 form == "im" ? std::vector<std::string_view>{"in", "dem"} : std::vector<std::string_view>{});
    }
    const std::vector<oksa_given_word> given = given_words(sample);
    if (round % 2 == 0) sample.passage = {.words = given.data(), .word_count = given.size()};
    const size_t cut = 1 + random.below(sample.tokens.size() - 1);
    for (const oksa_writer writer : writers) {
      CHECK(written(writer, sample.window(0, cut), all_flags) +
                written(writer, sample.window(cut, sample.tokens.size()), all_flags) ==
            written(writer, sample.whole(), all_flags));
    }
    const auto treebank = oksa::corpus::parse_treebank(written(oksa_write_conllu, sample.whole()), "output");
    CHECK(treebank.at(0).comments.back() == "# text = " + oksa::corpus::running_text(treebank));
  }
}

}  // namespace
