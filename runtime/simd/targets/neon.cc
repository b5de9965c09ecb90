// Kernels for any 64-bit Arm processor.
#include "runtime/simd/kernel_templates.h"
#include "runtime/simd/vector_lanes.h"

namespace oksa::simd {
namespace {

struct Target : VectorLanes<xsimd::neon64> {
  static constexpr size_t tile_vectors = 4;
  static constexpr size_t tile_rows = 4;

  using Partials = int16x8_t;

  static Partials dot(Partials sums, Weights weights, Weights inputs) {
    return vaddq_s16(sums,
                     vpaddq_s16(vmull_s8(vget_low_s8(weights), vget_low_s8(inputs)), vmull_high_s8(weights, inputs)));
  }
  static Ints widen(Partials sums) { return Ints(vpaddlq_s16(sums)); }
};

}  // namespace

extern const Kernels neon = KernelsFor<Target>::all;

}  // namespace oksa::simd
