#include "runtime/model/file.h"

#include <array>
#include <bit>
#include <cstring>

#include "runtime/hash.h"
#include "runtime/lemmas/lemmatizer.h"
#include "runtime/morphs/compounds.h"
#include "runtime/morphs/lemma_ranker.h"
#include "runtime/morphs/segmenter.h"
#include "runtime/network/embedder.h"
#include "runtime/network/encoder.h"
#include "runtime/network/tagger.h"
#include "runtime/syntax/graph_parser.h"
#include "runtime/syntax/transition_parser.h"
#include "runtime/text/text.h"
#include "runtime/utf8.h"

static_assert(std::endian::native == std::endian::little, "Tables are read in place, and are little-endian.");

namespace oksa::model {
namespace {

bool valid_word_layers(const fb::Network& network, network::Weights weights) {
  const fb::Layer* const hidden = network.word_hidden();
  if (hidden == nullptr) return network.tags() == nullptr && network.lemmas() == nullptr;
  const size_t size = network::outputs_of(*hidden);
  return network::valid(*hidden, weights, network.embeddings()->width(), network::Encoder::state_size(network)) &&
         (network.tags() == nullptr || network::Tagger::valid(*network.tags(), weights, size)) &&
         (network.lemmas() == nullptr || lemmas::Lemmatizer::valid(*network.lemmas(), weights, size));
}

bool valid_parser(const fb::Network& network, network::Weights weights) {
  const size_t state_size = network::Encoder::state_size(network);
  if (network.transitions() == nullptr)
    return network.graph() == nullptr || syntax::GraphParser::valid(*network.graph(), weights, state_size);
  return has_extra_parsers && network.graph() == nullptr &&
         syntax::TransitionParser::valid(*network.transitions(), weights, state_size);
}

bool valid_network(const fb::Network& network, network::Weights weights) {
  return network::Embedder::valid(*network.embeddings(), weights) && network::Encoder::valid(network, weights) &&
         valid_word_layers(network, weights) && valid_parser(network, weights);
}

bool is_text(const flatbuffers::String& string) { return utf8::valid_prefix(string.string_view()) == string.size(); }

bool valid_contents(const fb::Model& model) {
  return model.word_limit() >= least_word_limit && model.word_limit() <= syntax::most_words &&
         model.token_limit() >= least_token_limit && model.token_limit() <= window_bytes_a_word * model.word_limit() &&
         is_text(*model.language()) && is_text(*model.licence()) && is_text(*model.credit()) &&
         text::valid(*model.text()) && (model.segmenter() == nullptr || morphs::Segmenter::valid(*model.segmenter())) &&
         (model.compounds() == nullptr || morphs::Compounds::valid(*model.compounds())) &&
         (model.lemma_ranker() == nullptr || morphs::LemmaRanker::valid(*model.lemma_ranker())) &&
         (model.network() == nullptr || valid_network(*model.network(), weights_of(model)));
}

}  // namespace

// Four lanes keep the multiplier busy: a model is summed in a tenth of a millisecond.
uint32_t checksum(std::span<const std::byte> bytes) {
  std::array<uint64_t, 4> lanes{1, 2, 3, 4};
  size_t position = 0;
  for (; bytes.size() - position >= sizeof lanes; position += sizeof lanes) {
    for (size_t lane = 0; lane < lanes.size(); ++lane) {
      uint64_t word = 0;
      std::memcpy(&word, bytes.data() + position + (lane * sizeof word), sizeof word);
      lanes[lane] = mix(lanes[lane], word);
    }
  }
  uint64_t hash = bytes.size();
  for (const std::byte byte : bytes.subspan(position)) hash = mix(hash, static_cast<uint64_t>(byte));
  for (const uint64_t lane : lanes) hash = mix(hash, lane);
  return finish(hash);
}

oksa_status check(std::span<const std::byte> file) {
  constexpr size_t header_size = 8;
  if (file.size() < header_size || !fb::ModelBufferHasIdentifier(file.data())) return OKSA_ERROR_NOT_A_MODEL;
  if (reinterpret_cast<uintptr_t>(file.data()) % alignof(uint32_t) != 0) return OKSA_ERROR_ALIGNMENT;
  if (file.size() < header_size + sizeof(Trailer) || file.size() > OKSA_LARGEST_MODEL) return OKSA_ERROR_MODEL_DAMAGED;
  Trailer trailer{};
  const size_t size = file.size() - sizeof trailer;
  std::memcpy(&trailer, file.data() + size, sizeof trailer);
  if (trailer.checksum != checksum(file.first(size + sizeof trailer.version))) return OKSA_ERROR_MODEL_DAMAGED;
  if (trailer.version != format_version) return OKSA_ERROR_MODEL_VERSION;
  flatbuffers::Verifier verifier(reinterpret_cast<const uint8_t*>(file.data()), size);
  if (!fb::VerifyModelBuffer(verifier)) return OKSA_ERROR_MODEL_DAMAGED;
  const fb::Model& model = *fb::GetModel(file.data());
  if ((model.needs() & ~abilities) != 0) return OKSA_ERROR_MODEL_FEATURE;
  if (model.segmenter() != nullptr && !morphs::Segmenter::supported(*model.segmenter()))
    return OKSA_ERROR_MODEL_FEATURE;
  return valid_contents(model) ? OKSA_OK : OKSA_ERROR_MODEL_DAMAGED;
}

uint32_t stages_of(const fb::Model& model) {
  const auto bit = [](const void* part, uint32_t stage) { return part != nullptr ? stage : 0; };
  const uint32_t stages = bit(model.text()->tokens(), OKSA_STAGE_TOKENS) | bit(model.segmenter(), OKSA_STAGE_MORPHS);
  const fb::Network* const network = model.network();
  if (network == nullptr) return stages;
  return stages | bit(network->tags(), OKSA_STAGE_TAGS) | bit(network->lemmas(), OKSA_STAGE_LEMMAS) |
         bit(network->graph(), OKSA_STAGE_TREE) | bit(network->transitions(), OKSA_STAGE_TREE);
}

}  // namespace oksa::model
