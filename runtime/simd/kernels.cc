#include "runtime/simd/kernels.h"

#include <array>

#if defined(__aarch64__) && defined(__linux__)
#include <sys/auxv.h>
#endif

namespace oksa::simd {

extern const Kernels scalar, sse4, avx2, avx_vnni, avx512, neon, neon_dot, wasm;
extern const char wasm_name[];

namespace {

#ifdef __x86_64__

constexpr std::array sets{KernelSet{"avx512", &avx512}, KernelSet{"avxvnni", &avx_vnni}, KernelSet{"avx2", &avx2},
                          KernelSet{"sse4", &sse4}, KernelSet{"scalar", &scalar}};

// The compiler's own check reads the processor once a process, which matters since CPUID traps in a virtual machine.
std::array<bool, sets.size()> supported() {
  return {__builtin_cpu_supports("x86-64-v4") != 0 && __builtin_cpu_supports("avx512vnni") != 0,
          __builtin_cpu_supports("avxvnni") != 0, __builtin_cpu_supports("avx2") != 0,
          __builtin_cpu_supports("sse4.1") != 0, true};
}

#elifdef __aarch64__

constexpr std::array sets{KernelSet{"neondot", &neon_dot}, KernelSet{"neon", &neon}, KernelSet{"scalar", &scalar}};

std::array<bool, sets.size()> supported() {
#ifdef __ARM_FEATURE_DOTPROD
  return {true, true, true};
#elifdef __linux__
  return {(getauxval(AT_HWCAP) & HWCAP_ASIMDDP) != 0, true, true};
#else
  return {false, true, true};
#endif
}

#else

#ifdef __wasm_simd128__
constexpr std::array sets{KernelSet{wasm_name, &wasm}};
#else
constexpr std::array sets{KernelSet{"scalar", &scalar}};
#endif

std::array<bool, sets.size()> supported() { return {true}; }

#endif

}  // namespace

const KernelSet* supported_kernels(size_t index) {
  const auto runs = supported();
  for (size_t set = 0; set < sets.size(); ++set) {
    if (runs[set] && index-- == 0) return &sets[set];
  }
  return nullptr;
}

}  // namespace oksa::simd
