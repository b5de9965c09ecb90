#include "compiler/text/noise.h"

#include <algorithm>
#include <array>
#include <map>

#include "compiler/text/unicode.h"
#include "runtime/text/affixes.h"
#include "runtime/text/linear.h"

namespace oksa::text {
namespace {

using namespace std::string_view_literals;

// Tokens that stay whole unless the treebank says otherwise. 9 is a digit, w a word, N a name, s the end of a word, I
// an initial, x a small Latin letter and X a Latin capital.
constexpr std::array token_patterns{"9"sv,
                                    "99"sv,
                                    "999"sv,
                                    "9999"sv,
                                    "9,9"sv,
                                    "99.99.9999"sv,
                                    "99:99"sv,
                                    "9-99"sv,
                                    "9/9"sv,
                                    "9999–99"sv,
                                    "N's"sv,
                                    "w's"sv,
                                    "9999's"sv,
                                    "XXX's"sv,
                                    "XX:s"sv,
                                    "XXX:s"sv,
                                    "99:s"sv,
                                    "N:s"sv,
                                    "w-w"sv,
                                    "N-w"sv,
                                    "XX-w"sv,
                                    "99-w"sv,
                                    "XXX-99"sv,
                                    "9X"sv,
                                    "X9"sv,
                                    "xx9"sv,
                                    "9X-w"sv,
                                    "X&X"sv,
                                    "w_w"sv,
                                    "#w"sv,
                                    "#N"sv,
                                    "@xxxxx"sv,
                                    "@Xxxxx_99"sv,
                                    "xxxxx.com"sv,
                                    "Xxxxxx.org"sv,
                                    "xxxx.xx"sv,
                                    "xxx.xxxxx.xx"sv,
                                    "xxxxx99.xxx"sv,
                                    "xxxx@xxxx.xx"sv,
                                    "xxx@xxxx.xx's"sv,
                                    "xxx@xxxx.xx:s"sv,
                                    "www.xxxx.xx's"sv,
                                    "https://xxx.xx/x9"sv,
                                    "xxxx.com's"sv,
                                    "I/s"sv,
                                    "Xxxxx"sv,
                                    "xxxxx"sv,
                                    ":)"sv,
                                    ":-)"sv,
                                    ";)"sv,
                                    ":("sv,
                                    ":D"sv};

constexpr std::array rare_signs{"•"sv, "→"sv, "|"sv, "፡"sv, "†"sv, "¶"sv, "<"sv, ">"sv, "\\"sv, "¦"sv, "="sv, "🙂"sv};
constexpr std::array initials{"I."sv, "I."sv, "I. I."sv, "I.I."sv};
constexpr std::array bullets{"•"sv, "*"sv, "-"sv, "–"sv};
constexpr std::u32string_view vowels = U"aeiouyáàâäãåéèêëıíîïóôöõőøúûüűаеёиоуыэюяәіөұүαεηιουω";
constexpr std::array currencies{"$"sv, "€"sv, "£"sv};
constexpr std::array final_stops{"."sv, "?"sv, "?"sv, "!"sv, "!"sv, "..."sv};

bool is_among(std::string_view form, std::string_view signs) { return form.size() == 1 && signs.contains(form); }
bool is_stop(std::string_view form) { return !form.empty() && form.find_first_not_of(".?!") == std::string_view::npos; }

// A sign between two characters, of which only the classes are kept.
using Joint = std::array<char32_t, 3>;

std::vector<std::pair<size_t, Joint>> joints_of(const Alphabet& alphabet, const std::u32string& text) {
  const auto broad = [&](size_t index) -> char32_t {
    if (index >= text.size() || alphabet.is_space(text[index])) return ' ';
    const Role role = alphabet.role(text[index]);
    return role == Role::digit ? '9' : role <= Role::unspaced ? 'w' : text[index];
  };
  std::vector<std::pair<size_t, Joint>> joints;
  for (size_t index = 0; index < text.size(); ++index) {
    const Joint joint{broad(index - 1), broad(index), broad(index + 1)};
    if (joint[1] != 'w' && joint[1] != '9' && joint[1] != ' ') joints.emplace_back(index, joint);
  }
  return joints;
}

// For each joint, how much more often it is inside a token than at the end of one. A sentence's last token is left out.
std::map<Joint, int> count_joints(const Alphabet& alphabet, std::span<const Typed> train) {
  std::map<Joint, int> balance;
  for (const Typed& sentence : train) {
    std::u32string text;
    std::vector<bool> is_edge;
    for (const TypedToken& token : std::span(sentence).first(sentence.size() - 1)) {
      is_edge.resize(text.size() + 1, false);
      is_edge.back() = !text.empty() && text.back() != ' ';
      text += decode(token.form) + (token.space_after ? U" " : U"");
    }
    is_edge.resize(text.size() + 1, false);
    for (const auto& [index, joint] : joints_of(alphabet, text))
      balance[joint] += is_edge[index] || is_edge[index + 1] ? -1 : 1;
  }
  return balance;
}

}  // namespace

Typed as_typed(const corpus::Sentence& sentence) {
  Typed typed;
  for (const corpus::Token& token : sentence.tokens) typed.push_back({token.form, token.space_after});
  return typed;
}

std::string text_of(const Typed& sentence) {
  std::string text;
  for (const TypedToken& token : sentence) text += token.space_after ? token.form + ' ' : token.form;
  return text;
}

void change_case(const Alphabet& alphabet, bool to_upper, Typed& sentence) {
  for (TypedToken& token : sentence) {
    std::u32string codes = decode(token.form);
    for (char32_t& code : codes) code = to_upper ? alphabet.upper(code) : alphabet.fold(code);
    token.form = encode(codes);
  }
}

Noise::Noise(const Alphabet& alphabet, std::span<const Typed> train, const Habits& habits, uint64_t seed)
    : alphabet_(alphabet), habits_(&habits), random_(seed) {
  size_t tokens = 0;
  size_t spaces = 0;
  for (const Typed& sentence : train) {
    for (const TypedToken& token : sentence) {
      ++tokens;
      spaces += token.space_after ? 1 : 0;
      if (token.form.contains(' ')) spaced_.push_back(token.form);
      const std::u32string codes = decode(token.form);
      if (codes.size() < 3 ||
          !std::ranges::all_of(codes, [&](char32_t code) { return alphabet.role(code) <= Role::mark; }))
        continue;
      if (alphabet.fold(codes[0]) == codes[0]) words_.push_back(token.form);
      if (alphabet.upper(codes[0]) == codes[0] && &token != &sentence.front()) names_.push_back(token.form);
    }
  }
  if (words_.empty()) words_.emplace_back("word");
  if (names_.empty()) names_.emplace_back("Name");
  has_spaces_ = spaces * 3 > tokens;
  has_capitals_ = alphabet.upper(decode(words_.back())[0]) != decode(words_.back())[0];
  constexpr int least_evidence = 8;
  std::map<Joint, int> balance = count_joints(alphabet, train);
  const auto is_split = [&](const auto& joint) { return balance[joint.second] < -least_evidence; };
  // A few dots inside sentences are split off in any treebank, and that says nothing of abbreviations or addresses.
  keeps_dots_ = balance[{'w', '.', ' '}] >= -least_evidence - static_cast<int>(train.size() / 50);
  balance.erase({'w', '.', ' '});
  balance.erase({'w', '.', 'w'});
  for (const std::string_view pattern : token_patterns)
    if (std::ranges::none_of(joints_of(alphabet, decode(pattern)), is_split)) patterns_.push_back(pattern);
}

std::string Noise::plain(const std::string& form) const {
  constexpr size_t longest_sign = 12;
  std::array<Character, longest_sign> characters{};
  if (form.size() > longest_sign) return form;
  std::u32string codes;
  for (const Character& character : std::span(characters).first(alphabet_.normalise(form, characters.data())))
    codes += character.cased;
  return encode(codes);
}

bool Noise::is_word(const TypedToken& token) const {
  const std::u32string codes = decode(token.form);
  return alphabet_.role(codes.front()) <= Role::unspaced && alphabet_.role(codes.back()) <= Role::unspaced;
}

std::string Noise::fill(std::string_view pattern) {
  std::string token;
  for (size_t index = 0; index < pattern.size(); ++index) {
    const char symbol = pattern[index];
    const bool is_literal = pattern.starts_with("https") ? index < 5 : pattern.starts_with("www") && index < 3;
    switch (is_literal ? ' ' : symbol) {
      case '9':
        token += static_cast<char>('0' + random_.below(10));
        break;
      case 'x':
      case 'X':
        token += static_cast<char>(symbol - ('x' - 'a') + static_cast<int>(random_.below(26)));
        break;
      case 'w':
      case 'N':
        token += pick(symbol == 'w' ? words_ : names_);
        break;
      case 'I':
        token += encode(decode(pick(names_)).substr(0, 1));
        break;
      case 's': {
        const std::u32string word = decode(pick(words_));
        token += encode(word.substr(word.size() - 1 - random_.below(3)));
        break;
      }
      default:
        token += symbol;
    }
  }
  return token;
}

// Puts tokens after a word, in that word's place before any punctuation.
void Noise::insert(Typed& sentence, const Typed& tokens) {
  const size_t index =
      random_.chance(0.15F) && sentence.size() > 1 ? sentence.size() - 2 : random_.below(sentence.size());
  if (!is_word(sentence[index])) return;
  const bool space_after = std::exchange(sentence[index].space_after, true);
  sentence.insert_range(sentence.begin() + static_cast<ptrdiff_t>(index) + 1, tokens);
  sentence[index + tokens.size()].space_after =
      space_after || (index + tokens.size() + 1 < sentence.size() && is_word(sentence[index + tokens.size() + 1]));
}

void Noise::add_dotted(Typed& sentence, const DottedUse& use) {
  Typed tokens;
  for (size_t start = 0; start < use.dotted.size();) {
    const size_t dot = std::min(use.dotted.find(". ", start), use.dotted.size() - 1);
    tokens.push_back({use.dotted.substr(start, dot - start + (keeps_dots_ ? 1 : 0)), keeps_dots_});
    if (!keeps_dots_) tokens.push_back({"."});
    start = dot + 2;
  }
  tokens.push_back({use.next});
  if (random_.chance(0.2F) && alphabet_.upper(decode(use.dotted)[0]) == decode(use.dotted)[0]) {
    sentence.insert_range(sentence.begin(), tokens);
  } else {
    insert(sentence, tokens);
  }
}

// The start of a word, perhaps with letters left out, that ends in a consonant and is no known word. Empty if none was
// found.
std::string Noise::made_up_abbreviation() {
  std::u32string letters = decode(pick(words_));
  if (random_.chance(0.4F)) letters.erase(1, 1);
  letters.resize(std::min(letters.size(), 2 + (random_.below(9) / 4)));
  if (vowels.contains(letters.back())) return {};
  if (WordClasses::find(habits_->classes, stem_key(letters)) != 0) return {};
  if (random_.chance(0.6F)) letters[0] = alphabet_.upper(letters[0]);
  return encode(letters) + '.';
}

void Noise::add_abbreviations(Typed& sentence) {
  if (random_.chance(0.1F)) add_dotted(sentence, {fill(pick(initials)), pick(names_)});
  if (random_.chance(0.02F)) add_dotted(sentence, {fill("99."), pick(words_)});
  if (random_.chance(0.2F) && !habits_->abbreviations.empty()) add_dotted(sentence, pick(habits_->abbreviations));
  if (random_.chance(0.08F) && !habits_->ordinals.empty()) add_dotted(sentence, pick(habits_->ordinals));
  // Without capitals, an unknown abbreviation looks just like the end of a sentence.
  if (!has_capitals_) return;
  if (random_.chance(0.08F)) insert(sentence, {{pick(words_), false}, {"."}, {pick(words_)}});
  if (random_.chance(0.05F) && !habits_->titles.empty()) add_dotted(sentence, pick(habits_->titles));

  std::string dotted = random_.chance(0.8F) ? made_up_abbreviation() : "";
  if (dotted.empty()) return;
  if (random_.chance(0.2F) && !habits_->abbreviations.empty()) {
    const DottedUse& use = pick(habits_->abbreviations);
    return add_dotted(sentence, {dotted + ' ' + use.dotted, use.next});
  }
  add_dotted(sentence, {dotted, random_.chance(0.6F) ? pick(names_) : fill(random_.chance(0.5F) ? "w" : "99")});
}

void Noise::add_tokens(Typed& sentence) {
  const auto any_word = [&] { return fill(pick(std::array{"w"sv, "w"sv, "N"sv, "Xxxx"sv, "x"sv, "XX"sv})); };
  if (random_.chance(0.6F)) insert(sentence, {{fill(pick(patterns_))}});
  if (random_.chance(0.05F)) insert(sentence, {{fill("9999")}});
  if (random_.chance(0.15F) && !spaced_.empty()) insert(sentence, {{pick(spaced_)}});
  if (random_.chance(0.02F)) insert(sentence, {{std::string(pick(currencies)), false}, {fill("99")}});
  if (random_.chance(0.02F)) insert(sentence, {{fill("99"), false}, {std::string(pick(currencies))}});
  if (random_.chance(0.2F))
    insert(sentence,
           {{any_word(), random_.chance(0.4F)}, {std::string(pick(rare_signs)), random_.chance(0.4F)}, {any_word()}});
  if (random_.chance(0.15F)) insert(sentence, {{any_word(), false}, {std::string(1, pick(",,;:"sv))}, {pick(words_)}});
}

// Treebanks have few of the very short sentences that talk is full of.
void Noise::shorten(Typed& sentence) {
  const size_t kept = 2 + random_.below(3);
  if (!random_.chance(0.1F) || sentence.size() <= kept || !is_stop(plain(sentence.back().form))) return;
  const auto first = sentence.end() - static_cast<ptrdiff_t>(kept);
  if (!std::all_of(first, sentence.end() - 1, [&](const TypedToken& token) { return is_word(token); })) return;
  sentence.erase(sentence.begin(), first);
  std::u32string letters = decode(sentence[0].form);
  letters[0] = alphabet_.upper(letters[0]);
  sentence[0].form = encode(letters);
}

void Noise::vary_ending(Typed& sentence) {
  if (!is_stop(plain(sentence.back().form)) || !random_.chance(0.3F)) return;
  sentence.back().form = pick(final_stops);
}

// Puts quotes or brackets around the whole sentence, or around one word.
void Noise::enclose(Typed& sentence) {
  constexpr std::array<std::array<const char*, 2>, 5> marks{
      {{"\"", "\""}, {"\"", "\""}, {"(", ")"}, {"'", "'"}, {"[", "]"}}};
  if (!random_.chance(0.2F) ||
      std::ranges::any_of(sentence, [&](const auto& token) { return is_among(plain(token.form), "\"("); }))
    return;
  const auto& [opening, closing] = pick(marks);
  const bool is_whole = random_.chance(0.3F);
  const size_t first = is_whole ? 0 : random_.below(sentence.size());
  const size_t last = is_whole ? sentence.size() - 1 : std::min(first + random_.below(3), sentence.size() - 1);
  if (!is_word(sentence[first]) || (!is_whole && !is_word(sentence[last]))) return;
  if (first > 0 && !sentence[first - 1].space_after) return;
  sentence.insert(sentence.begin() + static_cast<ptrdiff_t>(last) + 1,
                  {closing, std::exchange(sentence[last].space_after, false)});
  sentence.insert(sentence.begin() + static_cast<ptrdiff_t>(first), {opening, false});
}

void Noise::space_as_in_print(Typed& sentence) const {
  bool in_quotes = false;
  for (size_t index = 0; index < sentence.size(); ++index) {
    const std::string form = plain(sentence[index].form);
    const bool is_last = index + 1 == sentence.size();
    if (form == "\"") in_quotes = !in_quotes && !is_last;
    if (is_among(form, "([") || (form == "\"" && in_quotes)) {
      sentence[index].space_after = is_last;
    } else if (index > 0 && (is_stop(form) || is_among(form, ",;:)]\"")) && !sentence[index - 1].form.ends_with(form)) {
      sentence[index - 1].space_after = false;
    }
  }
}

void Noise::vary_spacing(Typed& sentence) {
  if (!has_spaces_) return;
  if (random_.chance(0.7F)) space_as_in_print(sentence);
  if (random_.chance(0.04F))
    for (TypedToken& token : sentence) token.space_after = true;
  for (size_t index = 0; index + 1 < sentence.size(); ++index)
    if (plain(sentence[index].form) == "," && decode(sentence[index + 1].form)[0] > '9' && random_.chance(0.03F))
      sentence[index].space_after = false;
  if (is_stop(plain(sentence.back().form)) && random_.chance(0.02F)) sentence.back().space_after = false;
}

void Noise::apply(Typed& sentence) {
  shorten(sentence);
  add_tokens(sentence);
  add_abbreviations(sentence);
  if (random_.chance(0.02F) && is_word(sentence[0])) sentence.insert(sentence.begin(), {std::string(pick(bullets))});
  vary_ending(sentence);
  enclose(sentence);
  vary_spacing(sentence);
}

}  // namespace oksa::text
