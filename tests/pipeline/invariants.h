// What must hold of the runtime's output for any text and any model that opens. The tests and the fuzzers share it.
#pragma once

#include <algorithm>
#include <functional>
#include <stdexcept>
#include <string>
#include <vector>

#include "oksa.hpp"

namespace oksa::invariants {

inline void require(bool holds, const char* fault) {
  if (!holds) throw std::logic_error(fault);
}

inline void check_tree(const std::vector<uint32_t>& heads) {
  require(std::ranges::count(heads, 0U) == 1, "not one root");
  for (size_t word = 1; word <= heads.size(); ++word) {
    size_t ancestor = word;
    for (size_t step = 0; step < heads.size() && ancestor != 0 && ancestor <= heads.size(); ++step)
      ancestor = heads[ancestor - 1];
    require(ancestor == 0, "a word does not reach the root");
  }
}

// Follows a document's windows, whose spans count bytes.
class Follower {
 public:
  explicit Follower(std::string_view text) : text_(text) {}

  std::string conllu;
  std::string rebuilt;

  void take(const oksa_sentence& sentence) {
    rebuilt += view(sentence.spaces_before);
    for (const oksa_token& token : tokens(sentence)) {
      require(token.start == rebuilt.size() && token.end == token.start + token.form.size, "a token's span is wrong");
      rebuilt.append(view(token.form)).append(view(token.spaces_after));
      for (const oksa_word& word : words(sentence).subspan(token.first_word, token.word_count)) take(token, word);
    }
    write(sentence, conllu, oksa_write_conllu, OKSA_WRITE_RANGES | OKSA_WRITE_MORPHS);
    if (sentence.continues) return;
    if ((sentence.stages & OKSA_STAGE_TREE) != 0) check_tree(heads_);
    heads_.clear();
  }

 private:
  void take(const oksa_token& token, const oksa_word& word) {
    heads_.push_back(word.head);
    require(word.id == heads_.size(), "ids do not run on");
    const bool has_token_span = word.start == token.start && word.end == token.end;
    require(has_token_span || text_.substr(word.start, word.end - word.start) == view(word.form),
            "a word's span is wrong");
    std::string joined;
    for (const oksa_morph& morph : word_morphs(word)) {
      const bool has_word_span = morph.start == word.start && morph.end == word.end;
      require(has_word_span || text_.substr(morph.start, morph.end - morph.start) == view(morph.form),
              "a morph's span is wrong");
      joined += view(morph.form);
    }
    require(word.morph_count == 0 || joined == view(word.form), "the morphs do not spell the word");
  }

  std::string_view text_;
  std::vector<uint32_t> heads_;
};

// Feeds `text` in chunks of `chunk_size()` new bytes, checks all that comes out, shows it to `visit`, and returns it as
// CoNLL-U.
inline std::string parse_checked(Parser& parser, std::string_view text, const std::function<size_t()>& chunk_size = {},
                                 const std::function<void(const oksa_sentence&)>& visit = {}) {
  Follower follower(text);
  check(oksa_reset(parser.handle()));
  oksa_status status = OKSA_NEED_TEXT;
  for (size_t end = 0; status == OKSA_NEED_TEXT;) {
    const size_t start = end - oksa_pending(parser.handle());
    end = chunk_size ? std::min(text.size(), end + chunk_size()) : text.size();
    // A copy of the exact size lets a sanitizer see any read outside the chunk.
    const std::vector<char> chunk(text.begin() + start, text.begin() + end);
    check(oksa_feed(parser.handle(), chunk.data(), chunk.size(), end == text.size() ? OKSA_FEED_END : OKSA_FEED_MORE));
    const oksa_sentence* sentence = nullptr;
    while ((status = oksa_next(parser.handle(), &sentence)) == OKSA_OK) {
      follower.take(*sentence);
      if (visit) visit(*sentence);
    }
  }
  if (status == OKSA_ERROR_UTF8)
    return follower.conllu + "invalid at " + std::to_string(oksa_error_position(parser.handle()));
  require(status == OKSA_DONE, "an unexpected status");
  require(follower.rebuilt == text || follower.rebuilt.empty(), "the output does not rebuild the input");
  return follower.conllu;
}

}  // namespace oksa::invariants
