// Kernels for 64-bit Arm with the dot product extension.
#include "runtime/simd/kernel_templates.h"
#include "runtime/simd/vector_lanes.h"

namespace oksa::simd {
namespace {

struct Target : VectorLanes<xsimd::neon64> {
  static constexpr size_t tile_vectors = 4;
  static constexpr size_t tile_rows = 6;

  static Ints dot(Ints sums, Weights weights, Weights inputs) {
    return Ints(vdotq_s32(int32x4_t(sums), weights, inputs));
  }
};

}  // namespace

extern const Kernels neon_dot = KernelsFor<Target>::all;

}  // namespace oksa::simd
