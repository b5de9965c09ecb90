// Kernels for 64-bit Arm with the dot product extension.
#include "runtime/simd/kernel_templates.h"
#include "runtime/simd/vector_lanes.h"

namespace oksa::simd {
namespace {

struct Target : VectorLanes<xsimd::neon64> {
  static constexpr size_t tile_vectors = 4;
  static constexpr size_t tile_rows = 6;

  static Ints dot(Ints sums, Ints weights, Ints inputs) {
    return vdotq_s32(sums, vreinterpretq_s8_s32(weights), vreinterpretq_s8_s32(inputs));
  }
};

}  // namespace

extern const Kernels neon_dot = KernelsFor<Target>::all;

}  // namespace oksa::simd
