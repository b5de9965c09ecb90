// The term that every description length is a sum of.
#pragma once

#include <cmath>

namespace oksa::morphs {

inline double x_log_x(double x) { return x > 1 ? x * std::log(x) : 0; }

}  // namespace oksa::morphs
