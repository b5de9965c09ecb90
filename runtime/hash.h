// The hash that keys a model's tables. It is part of the file format.
#pragma once

#include <bit>
#include <cstdint>

namespace oksa {

// Adds one value to a running hash.
constexpr uint64_t mix(uint64_t hash, uint64_t value) { return std::rotl((hash ^ value) * 0x9E3779B97F4A7C15U, 29); }

// Reduces a running hash to 32 bits that are all equally good.
constexpr uint32_t finish(uint64_t hash) { return static_cast<uint32_t>((hash * 0xD6E8FEB86659FD93U) >> 32); }

// Maps a finished hash evenly to a number below `size`, without a division.
constexpr uint32_t scale_down(uint32_t key, uint32_t size) {
  return static_cast<uint32_t>((uint64_t{key} * size) >> 32);
}

}  // namespace oksa
