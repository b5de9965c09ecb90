#include "compiler/network/algebra.h"

namespace oksa::network {

extern const Algebra baseline_algebra, avx2_algebra, avx512_algebra;

const Algebra& algebra() {
#ifdef __x86_64__
  if (__builtin_cpu_supports("x86-64-v4")) return avx512_algebra;
  if (__builtin_cpu_supports("x86-64-v3")) return avx2_algebra;
#endif
  return baseline_algebra;
}

}  // namespace oksa::network
