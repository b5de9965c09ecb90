#pragma once
#include <cstdlib>
namespace oksa {
inline float knob(const char* name, float value) {
  const char* set = std::getenv(name);
  return set ? std::atof(set) : value;
}
}  // namespace oksa
