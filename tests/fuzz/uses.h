// Everything that a caller can do with a model and a text, beside what invariants::parse_checked does.
#pragma once

#include <cstdlib>
#include <filesystem>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "compiler/io/files.h"
#include "tests/pipeline/invariants.h"

namespace oksa::fuzz {

// The files of the folder that OKSA_FUZZ_MODELS names, in the order of their names.
inline std::vector<std::string> read_models() {
  const char* const folder = std::getenv("OKSA_FUZZ_MODELS");
  invariants::require(folder != nullptr, "run this with scripts/fuzz");
  std::vector<std::string> files;
  for (const auto& path : std::set<std::filesystem::path>(std::filesystem::directory_iterator(folder), {}))
    files.push_back(io::read_file(path));
  return files;
}

inline Model open(const std::string& file) { return Model::copy_of(std::as_bytes(std::span(file))); }

inline bool has(const Model& model, uint32_t stage) { return (model.info().stages & stage) != 0; }

inline void look_up(const Model& model, oksa_string word, oksa_string lemma) {
  static oksa_lookup result;
  // Copying the strings lets a sanitizer see whether they are in bounds.
  const auto spelled = [] {
    std::string lemmas(view(result.lemma));
    std::string forms;
    for (const oksa_piece& piece : std::span(result.pieces).first(result.count)) {
      lemmas += view(piece.lemma);
      forms += view(piece.form);
    }
    return forms;
  };
  if (oksa_segment(model.handle(), word, OKSA_UNIT_UTF16, &result) == OKSA_OK)
    invariants::require(spelled() == view(word), "the morphs do not spell the word");
  if (oksa_lemmas(model.handle(), word, OKSA_MOST_LEMMAS, &result) == OKSA_OK) spelled();
  for (const oksa_string given : {lemma, oksa_string{}})
    if (oksa_parts(model.handle(), word, given, OKSA_UNIT_CODE_POINTS, &result) == OKSA_OK) spelled();
}

inline void use_sentence(const Model& model, const oksa_sentence& sentence) {
  std::string out;
  for (const oksa_writer writer : {oksa_write_conllu, oksa_write_json, oksa_write_horizontal, oksa_write_vertical,
                                   oksa_write_svg, oksa_write_text})
    write(sentence, out, writer, OKSA_WRITE_RANGES | OKSA_WRITE_MORPHS);
  for (const oksa_word& word : words(sentence)) look_up(model, word.form, word.lemma);
}

}  // namespace oksa::fuzz
