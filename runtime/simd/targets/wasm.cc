// Kernels for WebAssembly, with relaxed SIMD or without.
#include "runtime/simd/kernel_templates.h"
#include "runtime/simd/vector_lanes.h"

namespace oksa::simd {
namespace {

struct Target : VectorLanes<xsimd::wasm> {
#ifdef __wasm_relaxed_simd__
  static constexpr size_t tile_vectors = 4;
  static constexpr size_t tile_rows = 2;

  static Ints dot(Ints sums, Weights weights, Weights inputs) {
    return wasm_i32x4_relaxed_dot_i8x16_i7x16_add(weights, inputs, sums);
  }
#else
  static constexpr size_t tile_vectors = 2;
  static constexpr size_t tile_rows = 4;

  // The only dot product takes 16-bit values, so even and odd bytes go through it apart. An even input keeps its odd
  // neighbour in its high byte, which saves two shifts a row, and the odd weight takes that excess off again. It fits
  // 16 bits because no weight is -128.
  struct Weights {
    v128_t even;
    v128_t odd;
  };

  static Weights weights(const int8_t* bytes) {
    const v128_t all = wasm_v128_load(bytes);
    const v128_t raised = wasm_i16x8_shl(all, 8);
    return {.even = wasm_i16x8_shr(raised, 8), .odd = wasm_i16x8_sub(wasm_i16x8_shr(all, 8), raised)};
  }

  static Weights inputs(const uint8_t* bytes) {
    const v128_t all = wasm_v128_load32_splat(bytes);
    return {.even = all, .odd = wasm_u16x8_shr(all, 8)};
  }

  static Ints dot(Ints sums, Weights weights, Weights inputs) {
    return sums + Ints(wasm_i32x4_dot_i16x8(weights.even, inputs.even)) +
           Ints(wasm_i32x4_dot_i16x8(weights.odd, inputs.odd));
  }
#endif
};

}  // namespace

extern const Kernels wasm = KernelsFor<Target>::all;
#ifdef __wasm_relaxed_simd__
extern const char wasm_name[] = "relaxed";
#else
extern const char wasm_name[] = "simd128";
#endif

}  // namespace oksa::simd
