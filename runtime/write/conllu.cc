// CoNLL-U, with enough in MISC to rebuild the input to its last byte.
#include "runtime/utf8.h"
#include "runtime/write/sink.h"

namespace oksa::write {
namespace {

// The letter that follows a backslash for this character in MISC, or 0.
char escape_letter(char32_t code) {
  constexpr std::string_view plain = " \t\r\n|\\";
  for (size_t index = 0; index < plain.size(); ++index) {
    if (code == static_cast<char32_t>(plain[index])) return "strnp\\"[index];
  }
  return 0;
}

[[gnu::noinline]] char* escape_misc(std::string_view text, bool all_invisible, char* out) {
  for (size_t position = 0; position < text.size();) {
    const char32_t code = utf8::decode(text, position);
    if (const char letter = escape_letter(code); letter != 0) {
      *out++ = '\\';
      *out++ = letter;
    } else if (all_invisible ? code < 0x10000 : is_white(code) || code == '+' || code == '=') {
      out = put_unicode_escape(code, out);
    } else {
      out = utf8::encode(code, out);
    }
  }
  return out;
}

char* escape_spaces(std::string_view text, char* out) { return escape_misc(text, true, out); }

char* escape_morph(std::string_view text, char* out) {
  // Letters need no escape. Every white character beyond ASCII starts with 0xC2 or with 0xE1 to 0xE3.
  for (size_t index = 0; index < text.size(); ++index) {
    const auto byte = static_cast<uint8_t>(text[index]);
    const bool is_plain = (byte >= 'A' && byte < 0x7F && byte != '|' && byte != '\\') ||
                          (byte >= 0x80 && byte != 0xC2 && (byte < 0xE1 || byte > 0xE3));
    if (!is_plain) return escape_misc({text.data() + index, text.size() - index}, false, out + index);
    out[index] = text[index];
  }
  return out + text.size();
}

// Soft hyphens, and zero-width and direction marks.
bool is_invisible(char32_t code) {
  return code == 0xAD || code == 0x34F || code == 0x61C || code == 0x180E || (code >= 0x200B && code <= 0x200F) ||
         (code >= 0x202A && code <= 0x202E) || (code >= 0x2060 && code <= 0x206F) || code == 0xFEFF;
}

// These belong to the character before them, unless that is blank.
bool is_joiner(char32_t code) { return code == 0x200D || (code >= 0xFE00 && code <= 0xFE0F); }

// Puts text whose tokens are not yet known on one line. A run of blank characters stays if a token could hold it: one
// space, or only invisible marks.
[[gnu::noinline]] char* join_lines(std::string_view text, char* out) {
  char* run = out;
  bool has_white = false;
  for (size_t position = 0; position < text.size();) {
    const char32_t code = utf8::decode(text, position);
    const bool is_blank = is_white(code) || (is_joiner(code) ? out != run : is_invisible(code));
    const bool is_break = code < 0xA0 || code == 0x2028 || code == 0x2029;
    has_white = is_blank && (has_white || is_white(code));
    if (has_white && (out != run || is_break)) {
      *run = ' ';
      out = run + 1;
    } else {
      out = utf8::encode(code, out);
    }
    if (!is_blank) run = out;
  }
  return out;
}

template <typename Sink>
class ConlluWriter {
 public:
  ConlluWriter(const oksa_sentence& sentence, uint32_t flags, Sink sink)
      : sentence_(sentence), flags_(flags), sink_(sink) {}

  Sink write() {
    if (starts_sentence(sentence_)) write_comments();
    for (size_t index = 0; index < sentence_.token_count; ++index) write_token(sentence_.tokens[index]);
    if (!sentence_.continues) sink_.put('\n');
    return sink_;
  }

 private:
  void write_comments() {
    if (const oksa_passage* passage = sentence_.passage; passage != nullptr) {
      if (passage->starts_paragraph) sink_.literal("# newpar\n");
      sink_.literal("# sent_id = ");
      sink_.number(passage->number);
      sink_.put('\n');
    }
    sink_.literal("# text = ");
    if (sentence_.continues && sentence_.text.size > 0) {
      sink_.escaped(sentence_.text, join_lines, 1);
    } else {
      for_each_token(sentence_, [&](oksa_string form, bool space_after) {
        sink_.put(form);
        if (space_after) sink_.put(' ');
      });
    }
    sink_.put('\n');
  }

  void write_token(const oksa_token& token) {
    const oksa_word* words = sentence_.words + token.first_word;
    const bool is_multiword = token.word_count > 1;
    // A multiword token has a line of its own, before its words'.
    for (uint32_t line = is_multiword ? 0 : 1; line <= token.word_count; ++line) {
      if (line == 0) {
        write_range_columns(token, words[0].id);
      } else {
        write_word_columns(words[line - 1]);
      }
      has_misc_ = false;
      if (line == 0 || !is_multiword) write_token_misc(token);
      if (line > 0) write_word_misc(words[line - 1]);
      if (!has_misc_) sink_.put('_');
      sink_.put('\n');
    }
  }

  void write_range_columns(const oksa_token& token, uint32_t first_id) {
    sink_.number(first_id);
    sink_.put('-');
    sink_.number(first_id + token.word_count - 1);
    sink_.put('\t');
    sink_.put(token.form);
    sink_.literal("\t_\t_\t_\t_\t_\t_\t_\t");
  }

  void write_word_columns(const oksa_word& word) {
    sink_.number(word.id);
    sink_.put('\t');
    sink_.column(word.form);
    sink_.column(word.lemma);
    sink_.column(word.upos);
    sink_.column(word.xpos);
    sink_.column(word.feats);
    if (word.deprel.size > 0) {
      sink_.number(word.head);
    } else {
      sink_.put('_');
    }
    sink_.put('\t');
    sink_.column(word.deprel);
    sink_.literal("_\t");
  }

  void attribute(std::string_view start) {
    if (has_misc_) sink_.put('|');
    has_misc_ = true;
    sink_.literal(start);
  }

  void write_token_misc(const oksa_token& token) {
    if (token.spaces_after.size == 0) {
      attribute("SpaceAfter=No");
    } else if (token.spaces_after.size > 1 || token.spaces_after.data[0] != ' ') {
      attribute("SpacesAfter=");
      sink_.escaped(token.spaces_after, escape_spaces);
    }
    if (sentence_.spaces_before.size > 0 && sentence_.words[token.first_word].id == 1) {
      attribute("SpacesBefore=");
      sink_.escaped(sentence_.spaces_before, escape_spaces);
    }
    if ((flags_ & OKSA_WRITE_RANGES) != 0) {
      attribute("TokenRange=");
      sink_.number(token.start);
      sink_.put(':');
      sink_.number(token.end);
    }
  }

  void write_word_misc(const oksa_word& word) {
    if ((flags_ & OKSA_WRITE_MORPHS) != 0 && word.morph_count > 0) {
      attribute("Morphs=");
      for (size_t index = 0; index < word.morph_count; ++index) {
        if (index > 0) sink_.put('+');
        sink_.escaped(word.morphs[index].form, escape_morph);
      }
    }
    if (!sentence_.has_confidence) return;
    if (word.upos.size > 0) {
      attribute("UposConfidence=");
      sink_.probability(word.upos_confidence);
    }
    if (word.deprel.size > 0) {
      attribute("HeadConfidence=");
      sink_.probability(word.head_confidence);
    }
    if (word.unseen) attribute("Unseen=Yes");
  }

  const oksa_sentence& sentence_;
  uint32_t flags_;
  Sink sink_;
  bool has_misc_ = false;
};

}  // namespace
}  // namespace oksa::write

// Flattened, so that the cursor stays in a register: any byte written could otherwise alias it.
[[gnu::flatten]] oksa_status oksa_write_conllu(const oksa_sentence* sentence, uint32_t flags, char* buffer,
                                               size_t capacity, size_t* size) {
  return oksa::write::write_bounded(sentence, buffer, capacity, size, [&](auto sink) {
    return oksa::write::ConlluWriter(*sentence, flags, sink).write();
  });
}
