// The primitives that xsimd gives every vector target.
#pragma once

#include <cstdint>
#include <cstring>
#include <xsimd/xsimd.hpp>

namespace oksa::simd {

template <class Architecture>
struct VectorLanes {
  using Ints = xsimd::batch<int32_t, Architecture>;
  using Floats = xsimd::batch<float, Architecture>;
  using Weights = Ints;
  static constexpr size_t lanes = Floats::size;

  static Floats load(const float* values) { return Floats::load_unaligned(values); }
  static Ints load(const int32_t* values) { return Ints::load_unaligned(values); }
  static void store(Floats values, float* out) { values.store_unaligned(out); }
  static Floats min(Floats left, Floats right) { return xsimd::min(left, right); }
  static Floats max(Floats left, Floats right) { return xsimd::max(left, right); }
  static Floats to_floats(Ints values) { return xsimd::batch_cast<float>(values); }

  // Four weights a lane.
  static Ints weights(const int8_t* bytes) {
    return xsimd::bitwise_cast<int32_t>(xsimd::batch<int8_t, Architecture>::load_unaligned(bytes));
  }

  // The same four inputs in every lane.
  static Ints inputs(const uint8_t* bytes) {
    int32_t four = 0;
    std::memcpy(&four, bytes, sizeof four);
    return Ints(four);
  }

  static void store_low_bytes(Floats values, uint8_t* out) {
    using Wide [[gnu::vector_size(lanes * sizeof(int32_t))]] = uint32_t;
    using Narrow [[gnu::vector_size(lanes)]] = uint8_t;
    const Narrow bytes = __builtin_convertvector(__builtin_bit_cast(Wide, values.data), Narrow);
    std::memcpy(out, &bytes, lanes);
  }
};

}  // namespace oksa::simd
