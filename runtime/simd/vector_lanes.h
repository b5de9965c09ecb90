// The primitives that xsimd gives every vector target.
#pragma once

#include <cstdint>
#include <cstring>
#include <xsimd/xsimd.hpp>

namespace oksa::simd {

template <class Architecture>
struct VectorLanes {
  using Floats = xsimd::batch<float, Architecture>;
  static constexpr size_t lanes = Floats::size;
  // The compiler's own vectors: on x86 xsimd's are 64-bit lanes in disguise, and GCC then keeps each sum twice.
  using Ints [[gnu::vector_size(lanes * sizeof(int32_t))]] = int32_t;
  using Shorts [[gnu::vector_size(lanes * sizeof(int32_t))]] = uint16_t;
  using Partials = Ints;
  using Weights = xsimd::batch<int8_t, Architecture>;

  static Floats load(const float* values) { return Floats::load_unaligned(values); }
  static Ints load(const int32_t* values) {
    return __builtin_bit_cast(Ints, xsimd::batch<int32_t, Architecture>::load_unaligned(values));
  }
  static void store(Floats values, float* out) { values.store_unaligned(out); }
  static Floats min(Floats left, Floats right) { return xsimd::min(left, right); }
  static Floats max(Floats left, Floats right) { return xsimd::max(left, right); }
  static Floats to_floats(Ints values) {
    return xsimd::batch_cast<float>(__builtin_bit_cast(xsimd::batch<int32_t, Architecture>, values));
  }
  static Ints widen(Ints sums) { return sums; }

  // Four weights a lane.
  static Weights weights(const int8_t* bytes) { return Weights::load_unaligned(bytes); }

  // The same four inputs in every lane.
  static Weights inputs(const uint8_t* bytes) {
    int32_t four = 0;
    std::memcpy(&four, bytes, sizeof four);
    return xsimd::bitwise_cast<int8_t>(xsimd::batch<int32_t, Architecture>(four));
  }

#ifdef __x86_64__
  // Keeps the compiler from regrouping a chain of sums into a tree, which would need more registers than there are.
  static Shorts in_order(Shorts sums) {
    asm("" : "+x"(sums));
    return sums;
  }
#endif

  static void store_low_bytes(Floats values, uint8_t* out) {
    using Narrow [[gnu::vector_size(lanes)]] = uint8_t;
    const Narrow bytes = __builtin_convertvector(__builtin_bit_cast(Ints, values.data), Narrow);
    std::memcpy(out, &bytes, lanes);
  }
};

}  // namespace oksa::simd
