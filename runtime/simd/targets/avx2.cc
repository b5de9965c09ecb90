// Kernels for AVX2.
#include "runtime/simd/kernel_templates.h"
#include "runtime/simd/vector_lanes.h"

namespace oksa::simd {
namespace {

struct Target : VectorLanes<xsimd::avx2> {
  static constexpr size_t tile_vectors = 2;
  static constexpr size_t tile_rows = 4;

  using Partials = Shorts;

  static Shorts dot(Shorts sums, Weights weights, Weights inputs) {
    return in_order(sums + Shorts(_mm256_maddubs_epi16(inputs, weights)));
  }
  static Ints widen(Shorts sums) { return Ints(_mm256_madd_epi16(__m256i(sums), _mm256_set1_epi16(1))); }
};

}  // namespace

extern const Kernels avx2 = KernelsFor<Target>::all;

}  // namespace oksa::simd
