// A model file: one FlatBuffer, then a trailer that can be read before anything in the FlatBuffer is trusted.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "oksa.h"
#include "runtime/extras.h"
#include "runtime/network/layer.h"
#include "schema/model_generated.h"

namespace oksa::model {

constexpr uint32_t format_version = 1;
constexpr uint32_t least_word_limit = 8;
constexpr uint32_t least_token_limit = 64;
constexpr uint32_t window_bytes_a_word = 48;

// The bits of a model's `needs`.
constexpr uint32_t needs_transitions = 1;
constexpr uint32_t needs_extra_features = 2;

// Those that this runtime has.
constexpr uint32_t abilities = has_extra_parsers ? needs_transitions | needs_extra_features : 0;

struct Trailer {
  uint32_t version;
  uint32_t checksum;  // Of every byte before it.
};

uint32_t checksum(std::span<const std::byte> bytes);

// Checks everything that inference will trust.
oksa_status check(std::span<const std::byte> file);

// A handle is the address of a file that has been checked.
inline const fb::Model& root(const oksa_model* handle) { return *fb::GetModel(handle); }

inline network::Weights weights_of(const fb::Model& model) {
  return {model.weights()->data(), model.weights()->size()};
}

// The OKSA_STAGE_ bits that a model has.
uint32_t stages_of(const fb::Model& model);

}  // namespace oksa::model
