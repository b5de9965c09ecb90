// Kernels for SSE4.1.
#include "runtime/simd/kernel_templates.h"
#include "runtime/simd/vector_lanes.h"

namespace oksa::simd {
namespace {

struct Target : VectorLanes<xsimd::sse4_1> {
  static constexpr size_t tile_vectors = 4;
  static constexpr size_t tile_rows = 2;

  using Partials = Shorts;

  static Shorts dot(Shorts sums, Weights weights, Weights inputs) {
    return in_order(sums + Shorts(_mm_maddubs_epi16(inputs, weights)));
  }
  static Ints widen(Shorts sums) { return Ints(_mm_madd_epi16(__m128i(sums), _mm_set1_epi16(1))); }
};

}  // namespace

extern const Kernels sse4 = KernelsFor<Target>::all;

}  // namespace oksa::simd
