// The tiny treebank, and a model trained on it once for all the tests.
#pragma once

#include "compiler/corpus/conllu.h"
#include "compiler/training/train.h"
#include "oksa.hpp"

namespace oksa::fixture {

inline const corpus::Treebank& treebank() {
  static const corpus::Treebank sentences = corpus::read_treebank(OKSA_SOURCE_DIR "/tests/fixtures/tiny.conllu");
  return sentences;
}

inline Model open(const std::string& file) { return Model::copy_of(std::as_bytes(std::span(file))); }

inline const std::string& model_file() {
  static const std::string file =
      training::train({.train = treebank(), .dev = treebank()}, {.size = training::Size::nano});
  return file;
}

inline const Model& model() {
  static const Model opened = open(model_file());
  return opened;
}

}  // namespace oksa::fixture
