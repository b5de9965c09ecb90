// What a parser is asked to do, and how it divides its arena.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "oksa.h"
#include "runtime/simd/kernels.h"
#include "runtime/text/text.h"
#include "schema/model_generated.h"

namespace oksa::pipeline {

struct Setup {
  const fb::Model* model;
  const simd::Kernels* kernels;
  text::Rules rules;
  text::Input input;
  uint32_t stages;
  uint32_t unit;
  bool confidence;

  // These change only the speed.
  size_t batch_slots;
  size_t rows_at_once;
  size_t cached_words;

  [[nodiscard]] bool wants(uint32_t any_stage) const { return (stages & any_stage) != 0; }
  [[nodiscard]] bool wants_network() const { return wants(OKSA_STAGE_TAGS | OKSA_STAGE_LEMMAS | OKSA_STAGE_TREE); }
};

inline std::string_view view(oksa_string string) { return {string.data, string.size}; }
inline oksa_string string_of(std::string_view text) { return {.data = text.data(), .size = text.size()}; }

// The length of valid UTF-8 in an OKSA_UNIT_.
inline size_t count_units(std::string_view text, uint32_t unit) {
  if (unit == OKSA_UNIT_BYTES) return text.size();
  constexpr int8_t last_continuation = -65;
  const uint8_t last_single = unit == OKSA_UNIT_UTF16 ? 0xEF : 0xFF;
  size_t count = 0;
  for (const char byte : text) {
    count += (static_cast<int8_t>(byte) > last_continuation ? 1U : 0U) +
             (static_cast<uint8_t>(byte) > last_single ? 1U : 0U);
  }
  return count;
}

// What a step came to, and for an error, where.
struct Outcome {
  oksa_status status = OKSA_OK;
  uint64_t position = 0;
};

}  // namespace oksa::pipeline
