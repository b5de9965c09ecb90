// One JSON object a sentence, on one line. Words nest in their tokens, so that a sentence's windows can be joined.
#include "runtime/utf8.h"
#include "runtime/write/sink.h"

namespace oksa::write {
namespace {

// Some readers of lines also end one at U+0085, U+2028 and U+2029.
[[gnu::noinline]] char* escape_json(std::string_view text, char* out) {
  for (size_t position = 0; position < text.size();) {
    const char byte = text[position];
    if (const auto lead = static_cast<uint8_t>(byte);
        lead >= ' ' && lead != '"' && lead != '\\' && lead != 0x7F && lead != 0xC2 && lead != 0xE2) {
      *out++ = byte;
      ++position;
    } else if (const char32_t code = utf8::decode(text, position); code == '"' || code == '\\' || code == '\n') {
      *out++ = '\\';
      *out++ = code == '\n' ? 'n' : byte;
    } else {
      out = is_white(code) ? put_unicode_escape(code, out) : utf8::encode(code, out);
    }
  }
  return out;
}

template <typename Sink>
class JsonWriter {
 public:
  JsonWriter(const oksa_sentence& sentence, Sink sink) : sentence_(sentence), sink_(sink) {}

  Sink write() {
    if (starts_sentence(sentence_)) write_opening();
    for (size_t index = 0; index < sentence_.token_count; ++index) {
      if (index > 0 || !starts_sentence(sentence_)) sink_.put(',');
      write_token(sentence_.tokens[index]);
    }
    if (!sentence_.continues) sink_.literal("]}\n");
    return sink_;
  }

 private:
  void string(std::string_view key, oksa_string value) {
    sink_.literal(key);
    sink_.put('"');
    sink_.escaped(value, escape_json);
    sink_.put('"');
  }

  void optional_string(std::string_view key, oksa_string value) {
    if (value.size > 0) {
      string(key, value);
    } else {
      sink_.literal(key);
      sink_.literal("null");
    }
  }

  void number(std::string_view key, uint64_t value) {
    sink_.literal(key);
    sink_.number(value);
  }

  void span(const auto& item) {
    number(R"(,"start":)", item.start);
    number(R"(,"end":)", item.end);
  }

  void write_opening() {
    sink_.put('{');
    if (const oksa_passage* passage = sentence_.passage; passage != nullptr) {
      number(R"("id":)", passage->number);
      sink_.literal(passage->starts_paragraph ? R"(,"starts_paragraph":true,)" : R"(,"starts_paragraph":false,)");
    }
    sink_.literal(R"("text":")");
    if (sentence_.text.size > 0) {
      sink_.escaped(sentence_.text, escape_json);
    } else {
      for_each_token(sentence_, [&](oksa_string form, bool space_after) {
        sink_.escaped(form, escape_json);
        if (space_after) sink_.put(' ');
      });
    }
    string(R"(","spaces_before":)", sentence_.spaces_before);
    sink_.literal(R"(,"tokens":[)");
  }

  void write_token(const oksa_token& token) {
    string(R"({"form":)", token.form);
    span(token);
    string(R"(,"spaces_after":)", token.spaces_after);
    sink_.literal(R"(,"words":[)");
    for (uint32_t index = 0; index < token.word_count; ++index) {
      if (index > 0) sink_.put(',');
      write_word(sentence_.words[token.first_word + index]);
    }
    sink_.literal("]}");
  }

  void write_word(const oksa_word& word) {
    number(R"({"id":)", word.id);
    string(R"(,"form":)", word.form);
    span(word);
    optional_string(R"(,"lemma":)", word.lemma);
    optional_string(R"(,"upos":)", word.upos);
    optional_string(R"(,"xpos":)", word.xpos);
    optional_string(R"(,"feats":)", word.feats);
    if (word.deprel.size > 0) {
      number(R"(,"head":)", word.head);
    } else {
      sink_.literal(R"(,"head":null)");
    }
    optional_string(R"(,"deprel":)", word.deprel);
    write_morphs(word);
    if (sentence_.has_confidence) write_confidence(word);
    sink_.put('}');
  }

  void write_morphs(const oksa_word& word) {
    sink_.literal(R"(,"morphs":[)");
    for (size_t index = 0; index < word.morph_count; ++index) {
      if (index > 0) sink_.put(',');
      string(R"({"form":)", word.morphs[index].form);
      span(word.morphs[index]);
      sink_.put('}');
    }
    sink_.put(']');
  }

  void write_confidence(const oksa_word& word) {
    if (word.upos.size > 0) {
      sink_.literal(R"(,"upos_confidence":)");
      sink_.probability(word.upos_confidence);
    }
    if (word.deprel.size > 0) {
      sink_.literal(R"(,"head_confidence":)");
      sink_.probability(word.head_confidence);
    }
    sink_.literal(word.unseen ? R"(,"unseen":true)" : R"(,"unseen":false)");
  }

  const oksa_sentence& sentence_;
  Sink sink_;
};

}  // namespace
}  // namespace oksa::write

[[gnu::flatten]] oksa_status oksa_write_json(const oksa_sentence* sentence, uint32_t /*flags*/, char* buffer,
                                             size_t capacity, size_t* size) {
  return oksa::write::write_bounded(sentence, buffer, capacity, size,
                                    [&](auto sink) { return oksa::write::JsonWriter(*sentence, sink).write(); });
}
