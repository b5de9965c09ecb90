// Kernels for AVX2.
#include "runtime/simd/kernel_templates.h"
#include "runtime/simd/vector_lanes.h"

namespace oksa::simd {
namespace {

struct Target : VectorLanes<xsimd::avx2> {
  static constexpr size_t tile_vectors = 2;
  static constexpr size_t tile_rows = 4;

  static Ints dot(Ints sums, Ints weights, Ints inputs) {
    return sums + Ints(_mm256_madd_epi16(_mm256_maddubs_epi16(inputs, weights), _mm256_set1_epi16(1)));
  }
};

}  // namespace

extern const Kernels avx2 = KernelsFor<Target>::all;

}  // namespace oksa::simd
