// The curve that stands for tanh, in training and at run time alike. It needs only operations that IEEE 754 fixes.
#pragma once

namespace oksa::simd {

// The curve reaches ±1 here, with a slope of zero. Inputs are clamped to it first.
constexpr float squash_reach = 3;

template <class Floats>
[[gnu::always_inline]] inline Floats squash(Floats value) {
  const Floats square = value * value;
  return value * (Floats(27.0F) + square) / (Floats(27.0F) + (Floats(9.0F) * square));
}

[[gnu::always_inline]] inline float squash_slope(float value) {
  const float root = (9 - (value * value)) / (9 + (3 * value * value));
  return root * root;
}

}  // namespace oksa::simd
