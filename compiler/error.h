// The exception for faults in what a user gave us. Its message says what, where and what to do.
#pragma once

#include <stdexcept>

namespace oksa {

class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace oksa
