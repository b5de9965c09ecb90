// The Finnish model that is built into the command.
#pragma once

#include <cstddef>
#include <span>

extern "C" const unsigned char oksa_embedded_model[];
extern "C" const size_t oksa_embedded_model_size;

namespace oksa::cli {

// Aligned to 64 bytes, and empty if models/fi.oksa was missing from the build.
inline std::span<const std::byte> builtin_model() {
  return std::as_bytes(std::span(&oksa_embedded_model[0], oksa_embedded_model_size));
}

}  // namespace oksa::cli
