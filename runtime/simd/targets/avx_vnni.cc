// Kernels for AVX-VNNI.
#include "runtime/simd/kernel_templates.h"
#include "runtime/simd/vector_lanes.h"

namespace oksa::simd {
namespace {

struct Target : VectorLanes<xsimd::avxvnni> {
  static constexpr size_t tile_vectors = 2;
  static constexpr size_t tile_rows = 6;

  static Ints dot(Ints sums, Weights weights, Weights inputs) {
    return Ints(_mm256_dpbusd_avx_epi32(__m256i(sums), inputs, weights));
  }
};

}  // namespace

extern const Kernels avx_vnni = KernelsFor<Target>::all;

}  // namespace oksa::simd
