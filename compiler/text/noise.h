// Rewrites treebank sentences as people would have typed them, so that the classifiers meet real spacing, casing,
// quotes, numbers and abbreviations.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "compiler/corpus/treebank.h"
#include "compiler/random.h"
#include "compiler/text/habits.h"
#include "runtime/text/alphabet.h"

namespace oksa::text {

struct TypedToken {
  std::string form;
  bool space_after = true;
};

using Typed = std::vector<TypedToken>;

Typed as_typed(const corpus::Sentence& sentence);

// With a space at the end if the last token has one.
std::string text_of(const Typed& sentence);

// Puts a whole sentence in capitals, or in small letters.
void change_case(const Alphabet& alphabet, bool to_upper, Typed& sentence);

class Noise {
 public:
  Noise(const Alphabet& alphabet, std::span<const Typed> train, const Habits& habits, uint64_t seed);

  void apply(Typed& sentence);

 private:
  template <class Items>
  const auto& pick(const Items& items) {
    return items[random_.below(std::size(items))];
  }

  [[nodiscard]] std::string plain(const std::string& form) const;
  [[nodiscard]] bool is_word(const TypedToken& token) const;
  std::string fill(std::string_view pattern);
  void insert(Typed& sentence, const Typed& tokens);
  void add_dotted(Typed& sentence, const DottedUse& use);
  std::string made_up_abbreviation();
  void add_abbreviations(Typed& sentence);
  void add_tokens(Typed& sentence);
  void shorten(Typed& sentence);

  void vary_ending(Typed& sentence);
  void enclose(Typed& sentence);
  void space_as_in_print(Typed& sentence) const;
  void vary_spacing(Typed& sentence);

  Alphabet alphabet_;
  const Habits* habits_;
  Random random_;
  std::vector<std::string> words_;
  std::vector<std::string> names_;
  std::vector<std::string> spaced_;  // Tokens that hold a space.
  std::vector<std::string_view> patterns_;
  bool keeps_dots_ = true;
  bool has_spaces_ = true;
  bool has_capitals_ = true;
};

}  // namespace oksa::text
