#include <algorithm>
#include <initializer_list>

#include "compiler/corpus/conllu.h"

namespace oksa::corpus {
namespace {

// Writes every column but MISC.
void write_columns(std::initializer_list<std::string_view> columns, std::string& out) {
  size_t position = out.size();
  size_t size = 0;
  for (const std::string_view column : columns) size += std::max<size_t>(column.size(), 1) + 1;
  out.append(size, '\t');
  for (const std::string_view column : columns) {
    out[position] = '_';
    position += std::max<size_t>(column.copy(&out[position], column.size()), 1) + 1;
  }
}

void write_misc(std::string_view misc, bool space_after, std::string& out) {
  out += misc;
  if (!space_after && !has_no_space_after(misc)) {
    out += misc.empty() ? "SpaceAfter=No" : "|SpaceAfter=No";
  } else if (misc.empty()) {
    out += '_';
  }
  out += '\n';
}

void write_multiword_token(const Token& token, std::string& out) {
  const std::string range =
      std::to_string(token.first_word + 1) + '-' + std::to_string(token.first_word + token.word_count);
  write_columns({range, token.form, "", "", "", token.feats, "", "", ""}, out);
  write_misc(token.misc, token.space_after, out);
}

void write_word(const Word& word, size_t id, bool space_after, std::string& out) {
  write_columns({std::to_string(id), word.form, word.lemma, word.upos, word.xpos, word.feats,
                 word.head ? std::to_string(*word.head) : "", word.deprel, word.deps},
                out);
  write_misc(word.misc, space_after, out);
}

bool starts_paragraph(const Sentence& sentence) {
  return std::ranges::any_of(sentence.comments, [](std::string_view comment) {
    comment.remove_prefix(std::min(comment.find_first_not_of("# \t"), comment.size()));
    const std::string_view key = comment.substr(0, comment.find_first_of(" \t="));
    return key == "newpar" || key == "newdoc";
  });
}

}  // namespace

void write_sentence(const Sentence& sentence, std::string& out) {
  for (const std::string& comment : sentence.comments) out.append(comment).push_back('\n');
  auto node = sentence.empty_nodes.begin();
  const auto write_empty_nodes = [&](size_t after_word) {
    for (; node != sentence.empty_nodes.end() && node->after_word == after_word; ++node) {
      out.append(node->line).push_back('\n');
    }
  };
  write_empty_nodes(0);
  for (const Token& token : sentence.tokens) {
    if (token.word_count > 1) write_multiword_token(token, out);
    for (size_t index = token.first_word; index < token.first_word + token.word_count; ++index) {
      write_word(sentence.words[index], index + 1, token.space_after || token.word_count > 1, out);
      write_empty_nodes(index + 1);
    }
  }
  out += '\n';
}

std::string running_text(std::span<const Sentence> sentences) {
  std::string text;
  for (const Sentence& sentence : sentences) {
    if (!text.empty()) text += starts_paragraph(sentence) ? "\n\n" : " ";
    for (const Token& token : sentence.tokens) {
      text += token.form;
      if (token.space_after && &token != &sentence.tokens.back()) text += ' ';
    }
  }
  return text;
}

}  // namespace oksa::corpus
