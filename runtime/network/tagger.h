// Chooses a word's UPOS, features and XPOS from its scores. Only combinations that the treebank has come out.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "runtime/key_table.h"
#include "runtime/network/layer.h"
#include "runtime/string_list.h"

namespace oksa::network {

constexpr size_t longest_label = 1024;  // In bytes.
constexpr size_t most_attributes = 128;

struct Tags {
  std::string_view upos;
  std::string_view xpos;
  std::string_view feats;
  float confidence = 0;
};

uint32_t bundle_key(std::span<const uint16_t> parts);

class Tagger {
 public:
  Tagger(const fb::Tags& tags, Weights weights);

  [[nodiscard]] const simd::Matrix& scorer() const { return scorer_; }

  // Fills in the columns that are empty, so that they agree with those that are not.
  void choose(const float* scores, bool with_confidence, Tags& tags) const;

  static bool valid(const fb::Tags& tags, Weights weights, size_t inputs);

 private:
  [[nodiscard]] size_t guess_bundle(const float* scores) const;
  [[nodiscard]] size_t search_bundles(const float* scores, const Tags& given) const;

  simd::Matrix scorer_;
  Strings upos_;
  Strings xpos_;
  Strings feats_;
  std::span<const uint8_t> attributes_;
  const uint32_t* starts_;
  const uint16_t* parts_;
  KeyTable bundles_;
  float sharpness_;
};

}  // namespace oksa::network
