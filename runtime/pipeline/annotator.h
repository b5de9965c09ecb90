// Runs the network: the encoder over a batch, then tags, lemmas and the tree for one window at a time.
#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "runtime/lemmas/lemmatizer.h"
#include "runtime/network/encoder.h"
#include "runtime/network/tagger.h"
#include "runtime/pipeline/batch.h"
#include "runtime/syntax/graph_parser.h"
#include "runtime/syntax/transition_parser.h"

namespace oksa::pipeline {

class Annotator {
 public:
  Annotator(const Setup& setup, const Describer& describer, const Batch& batch, Arena& arena);

  void encode();

  // Fills in the columns that are asked for and not given. Windows come in order.
  void annotate(const Window& window, std::span<oksa_word> words);

 private:
  [[nodiscard]] size_t buffer_floats() const;
  [[nodiscard]] size_t scratch_size() const;
  void tag(std::span<oksa_word> words);
  void lemmatise(std::span<oksa_word> words);
  void parse(const uint8_t* states, std::span<syntax::Attachment> words);
  void attach(const Window& window, std::span<oksa_word> words);

  const Setup* setup_;
  const Describer* describer_;
  const Batch* batch_;
  const fb::Network* network_;
  network::Weights weights_;
  size_t state_size_;
  network::Encoder encoder_;
  simd::Matrix word_hidden_;
  std::optional<network::Tagger> tagger_;
  std::optional<lemmas::Lemmatizer> lemmatizer_;
  std::optional<syntax::Labeller> labeller_;
  std::optional<syntax::GraphParser> graph_parser_;
  std::optional<syntax::TransitionParser> transition_parser_;
  network::Multiplier multiplier_;

  network::Sequence* sequences_;
  uint8_t* states_;
  std::byte* scratch_;  // The encoder, then the words' hidden layer, then the arcs, then their labels' hidden layer.
  syntax::Attachment* attachments_;
  size_t lemma_bytes_;
  char* lemmas_;
  uint32_t root_id_ = 0;
};

}  // namespace oksa::pipeline
