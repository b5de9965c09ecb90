// Kernels for any processor, and the reference that the others are tested against.
#include <bit>

#include "runtime/simd/kernel_templates.h"

namespace oksa::simd {
namespace {

struct Target {
  using Ints = int32_t;
  using Partials = int32_t;
  using Floats = float;
  using Weights = const int8_t*;
  static constexpr size_t lanes = 1;
  static constexpr size_t tile_vectors = 4;
  static constexpr size_t tile_rows = 1;

  static float load(const float* value) { return *value; }
  static int32_t load(const int32_t* value) { return *value; }
  static void store(float value, float* out) { *out = value; }
  static float min(float left, float right) { return left < right ? left : right; }
  static float max(float left, float right) { return left > right ? left : right; }
  static float to_floats(int32_t value) { return static_cast<float>(value); }
  static int32_t widen(int32_t sum) { return sum; }
  static const int8_t* weights(const int8_t* bytes) { return bytes; }
  static const uint8_t* inputs(const uint8_t* bytes) { return bytes; }
  static void store_low_bytes(float value, uint8_t* out) {
    *out = static_cast<uint8_t>(std::bit_cast<uint32_t>(value));
  }

  static int32_t dot(int32_t sum, const int8_t* weights, const uint8_t* inputs) {
    for (size_t index = 0; index < step_inputs; ++index) sum += weights[index] * inputs[index];
    return sum;
  }
};

}  // namespace

extern const Kernels scalar = KernelsFor<Target>::all;

}  // namespace oksa::simd
