#include <doctest/doctest.h>

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "compiler/random.h"
#include "compiler/text/unicode.h"
#include "runtime/text/lexicon.h"
#include "runtime/text/sentences.h"
#include "runtime/text/tokens.h"
#include "runtime/utf8.h"
#include "tests/text/toy.h"

namespace oksa::text {
namespace {

constexpr std::array inputs{Input::text, Input::lines, Input::horizontal, Input::vertical};

std::string random_text(Random& random) {
  constexpr std::array fragments{" ",      " ",    " ",    " kala", " Sumi", "mikaqu", "zum",    ".",      ". ",
                                 "?",      ",",    "\"",   "'",     "-",     ":",      "/",      "(",      ")",
                                 "@",      "12",   " 000", "www.",  "x://",  ".org",   "Dr.",    "C++",    "\n",
                                 "\r\n",   "\n\n", "\r",   "\t",    "\x01",  "\u00A0", "\u00AD", "\u200D", "\u0308",
                                 "\uFE0F", "…",    "፡",    "ﬃ",     "🙂",    "🇫",      "ـ",      "ሉ",      "San Remo"};
  std::string text;
  for (size_t left = random.below(60); left > 0; --left) {
    const auto code =
        static_cast<char32_t>(random.chance(0.8F) ? random.below(0xD800) : 0xE000 + random.below(0x102000));
    const std::string fragment = random.chance(0.05F) ? encode({&code, 1}) : fragments[random.below(fragments.size())];
    for (size_t times = random.chance(0.02F) ? random.below(80) : 1; times > 0; --times) text += fragment;
  }
  return text;
}

bool is_blank(const Rules& rules, std::string_view text) {
  return std::ranges::all_of(decode(text), [&](char32_t code) { return rules.alphabet.is_space(code); });
}

bool is_token(const Rules& rules, std::string_view token) {
  if (token.empty() || token.size() > rules.token_limit || utf8::valid_prefix(token) != token.size()) return false;
  const std::u32string codes = decode(token);
  const std::string words = words_of(rules, token);
  return !rules.alphabet.is_space(codes.front()) && rules.alphabet.role(codes.back()) < Role::space &&
         std::ranges::none_of(
             codes, [&](char32_t code) { return rules.alphabet.role(code) > Role::space; }) &&
         !token.contains("  ") && utf8::valid_prefix(words) == words.size();
}

// Whether sentences tile the text, and tokens and spaces tile each sentence, within the limits.
bool is_tiled(const Rules& rules, std::string_view text, Input input) {
  std::string rebuilt;
  for (const std::string& sentence : sentences_of(rules, text, input)) {
    Tokenizer tokenizer(rules, sentence, input);
    size_t end = 0;
    size_t count = 0;
    while (const auto token = tokenizer.next()) {
      if (token->start < end || !is_blank(rules, sentence.substr(end, token->start - end))) return false;
      if (!is_token(rules, sentence.substr(token->start, token->end - token->start))) return false;
      end = token->end;
      ++count;
    }
    if (count == 0 || !is_blank(rules, sentence.substr(end))) return false;
    rebuilt += sentence;
  }
  return rebuilt == text || (rebuilt.empty() && is_blank(rules, text));
}

// Calls `check(rules, text, input)` on many texts, under tight and wide limits, with and without a lexicon.
void for_random_cases(uint64_t seed, size_t count, auto check) {
  constexpr std::string_view entries = "C++\nSan Remo\tSan Remo\nkala.\n.org\n";
  std::vector<std::byte> memory(Lexicon::memory_size(entries));
  const Lexicon* lexicon = Lexicon::build(toy_layer().rules().alphabet, entries, memory).value();
  Random random(seed);
  while (count-- > 0) {
    const auto token_limit = static_cast<uint32_t>(random.chance(0.5F) ? 2048 : 4 + random.below(80));
    const Rules rules(*toy_layer().rules().tables, random.chance(0.5F) ? 256 : 8, token_limit,
                      random.chance(0.3F) ? lexicon : nullptr);
    const std::string text = random_text(random);
    CAPTURE(text);
    check(rules, text, random.chance(0.6F) ? Input::text : inputs[random.below(inputs.size())]);
  }
}

TEST_CASE("tokens and spaces tile any text") {
  for_random_cases(
      1, 3000, [](const Rules& rules, const std::string& text, Input input) { REQUIRE(is_tiled(rules, text, input)); });
}

TEST_CASE("where the text is cut off changes no answer") {
  for_random_cases(2, 1500, [](const Rules& rules, std::string_view text, Input input) {
    const auto whole = find_sentence(rules, text, input, Feed::end);
    for (size_t size = 0; size < text.size(); ++size) {
      if (utf8::is_continuation(text[size])) continue;
      const auto early = find_sentence(rules, text.substr(0, size), input, Feed::more);
      if (early && (early->end != whole->end || early->ends_paragraph != whole->ends_paragraph)) FAIL("cut at ", size);
    }
  });
}

TEST_CASE("normalising gives no more characters than bytes, with starts in order") {
  for_random_cases(3, 1000, [](const Rules& rules, const std::string& text, Input) {
    std::vector<Character> characters(text.size());
    const size_t count = rules.alphabet.normalise(text, characters.data());
    REQUIRE(count <= text.size());
    characters.resize(count);
    CHECK(characters.empty() == text.empty());
    CHECK((text.empty() || characters[0].start == 0));
    CHECK(std::ranges::is_sorted(characters, {}, &Character::start));
  });
}

TEST_CASE("damaged tables are refused or harmless") {
  flatbuffers::FlatBufferBuilder builder;
  builder.Finish(fb::Text::Pack(builder, train_text(toy_treebank(), {}, "", {.small = true}).get()));
  Random random(4);
  size_t refused = 0;
  size_t used = 0;
  for (size_t round = 0; round < 1500; ++round) {
    std::vector bytes(builder.GetBufferPointer(), builder.GetBufferPointer() + builder.GetSize());
    for (size_t left = 1 + random.below(6); left > 0; --left)
      bytes[random.below(bytes.size())] ^= static_cast<uint8_t>(1U << random.below(8));
    if (!flatbuffers::Verifier(bytes.data(), bytes.size()).VerifyBuffer<fb::Text>()) continue;
    const fb::Text& tables = *flatbuffers::GetRoot<fb::Text>(bytes.data());
    const bool is_valid = valid(tables);
    ++(is_valid ? used : refused);
    if (is_valid)
      REQUIRE(is_tiled(Rules(tables, 64, 256, nullptr), random_text(random), inputs[round % inputs.size()]));
  }
  CHECK(refused > 100);
  CHECK(used > 100);
}

}  // namespace
}  // namespace oksa::text
