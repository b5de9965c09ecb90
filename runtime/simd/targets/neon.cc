// Kernels for any 64-bit Arm processor.
#include "runtime/simd/kernel_templates.h"
#include "runtime/simd/vector_lanes.h"

namespace oksa::simd {
namespace {

struct Target : VectorLanes<xsimd::neon64> {
  static constexpr size_t tile_vectors = 4;
  static constexpr size_t tile_rows = 4;

  // Two products fit 16 bits, since inputs have only seven.
  static Ints dot(Ints sums, Ints weights, Ints inputs) {
    const int8x16_t left = vreinterpretq_s8_s32(weights);
    const int8x16_t right = vreinterpretq_s8_s32(inputs);
    return vpadalq_s16(sums, vpaddq_s16(vmull_s8(vget_low_s8(left), vget_low_s8(right)), vmull_high_s8(left, right)));
  }
};

}  // namespace

extern const Kernels neon = KernelsFor<Target>::all;

}  // namespace oksa::simd
