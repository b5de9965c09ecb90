#include "bindings/java/src/main/cpp/records.h"

#include <bit>
#include <limits>
#include <unordered_map>

namespace oksa::java {
namespace {

class Flattener {
 public:
  Records flatten(const binding::Document& document) && {
    number(document.sentence_count());
    for (size_t index = 0; index < document.sentence_count(); ++index) sentence(document.sentence(index));
    return std::move(records_);
  }

  Records flatten(const Compound& compound) && {
    string(string_of(compound.lemma));
    number(compound.parts.size());
    for (const Compound::Part& part : compound.parts) {
      string(string_of(part.form));
      string(string_of(part.lemma));
      span(part);
    }
    return std::move(records_);
  }

  Records flatten(const std::vector<std::string>& strings) && {
    number(strings.size());
    for (const std::string& text : strings) string(string_of(text));
    return std::move(records_);
  }

 private:
  void number(uint64_t value) { records_.numbers.push_back(static_cast<int32_t>(value)); }

  void string(oksa_string text) {
    number(text.size);
    records_.strings.append(view(text));
  }

  // A label is spelt out only the first time, so that Java makes one String of it.
  void label(oksa_string text) {
    const auto [place, is_new] = labels_.try_emplace(view(text), labels_.size());
    number(place->second);
    if (is_new) string(text);
  }

  void confidence(bool is_known, float value) {
    number(std::bit_cast<uint32_t>(is_known ? value : std::numeric_limits<float>::quiet_NaN()));
  }

  void span(const auto& item) {
    number(item.start);
    number(item.end);
  }

  void sentence(binding::Windows windows) {
    size_t token_count = 0;
    for (const oksa_sentence& window : windows) token_count += window.token_count;
    number(windows[0].passage->starts_paragraph ? 1 : 0);
    number(token_count);
    for (const oksa_sentence& window : windows) {
      for (const oksa_token& token : tokens(window)) {
        span(token);
        number(token.word_count);
        for (const oksa_word& part : words(window).subspan(token.first_word, token.word_count)) word(window, part);
      }
    }
  }

  void word(const oksa_sentence& window, const oksa_word& word) {
    string(word.form);
    string(word.lemma);
    for (const oksa_string column : {word.upos, word.xpos, word.feats, word.deprel}) label(column);
    number(word.deprel.size > 0 ? word.head : UINT32_MAX);
    span(word);
    confidence(window.has_confidence && word.upos.size > 0, word.upos_confidence);
    confidence(window.has_confidence && word.deprel.size > 0, word.head_confidence);
    number(word.unseen ? 1 : 0);
    number(word.morph_count);
    for (const oksa_morph& morph : word_morphs(word)) {
      string(morph.form);
      span(morph);
    }
  }

  Records records_;
  std::unordered_map<std::string_view, size_t> labels_;
};

}  // namespace

Records flatten(const binding::Document& document) { return Flattener().flatten(document); }
Records flatten(const Compound& compound) { return Flattener().flatten(compound); }
Records flatten(const std::vector<std::string>& strings) { return Flattener().flatten(strings); }

}  // namespace oksa::java
