// Kernels for AVX-512 with VNNI.
#include "runtime/simd/kernel_templates.h"
#include "runtime/simd/vector_lanes.h"

namespace oksa::simd {
namespace {

struct Target : VectorLanes<xsimd::avx512vnni<xsimd::avx512bw>> {
  static constexpr size_t tile_vectors = 4;
  static constexpr size_t tile_rows = 6;

  static Ints dot(Ints sums, Weights weights, Weights inputs) {
    return Ints(_mm512_dpbusd_epi32(__m512i(sums), inputs, weights));
  }
};

}  // namespace

extern const Kernels avx512 = KernelsFor<Target>::all;

}  // namespace oksa::simd
