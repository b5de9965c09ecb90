// Turns a word into the vector that the encoder reads.
#pragma once

#include <cstdint>
#include <string_view>

#include "runtime/key_set.h"
#include "runtime/key_table.h"
#include "runtime/network/features.h"
#include "runtime/network/layer.h"
#include "runtime/text/alphabet.h"

namespace oksa::network {

class Embedder {
 public:
  Embedder(const fb::Embeddings& embeddings, Weights weights, const simd::Kernels& kernels);

  [[nodiscard]] size_t width() const { return table_.width; }
  [[nodiscard]] bool needs_morphs() const { return (features_.kinds & feature::of_morphs) != 0; }
  // Whether a word's vector depends on these, or on its form alone.
  [[nodiscard]] bool reads(const Columns& given) const {
    return !given.upos.empty() || (features_.kinds & feature::of_columns) != 0;
  }
  [[nodiscard]] bool is_unseen(text::Spelling word) const {
    return seen_ != nullptr && !KeySet(*seen_).contains(text::folded_hash(word));
  }

  void embed(text::Spelling word, morphs::Cuts cuts, const Columns& given, uint8_t* out) const;
  void embed_root(uint8_t* out) const { kernels_->embed(table_, &root_row, 1, out); }

  static bool valid(const fb::Embeddings& embeddings, Weights weights);

 private:
  const simd::Kernels* kernels_;
  simd::Embeddings table_;
  KeyTable rows_;
  const fb::KeySet* seen_;
  FeatureSet features_;
};

}  // namespace oksa::network
