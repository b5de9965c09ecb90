// Kernels for SSE4.1.
#include "runtime/simd/kernel_templates.h"
#include "runtime/simd/vector_lanes.h"

namespace oksa::simd {
namespace {

struct Target : VectorLanes<xsimd::sse4_1> {
  static constexpr size_t tile_vectors = 4;
  static constexpr size_t tile_rows = 2;

  static Ints dot(Ints sums, Ints weights, Ints inputs) {
    return sums + Ints(_mm_madd_epi16(_mm_maddubs_epi16(inputs, weights), _mm_set1_epi16(1)));
  }
};

}  // namespace

extern const Kernels sse4 = KernelsFor<Target>::all;

}  // namespace oksa::simd
