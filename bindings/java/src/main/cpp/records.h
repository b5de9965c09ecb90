// A result as two flat arrays, which cross into Java in one step. RecordReader.java reads them in the same order.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "bindings/native/document.h"

namespace oksa::java {

struct Records {
  std::vector<int32_t> numbers;
  std::string strings;  // UTF-8, end to end. Their lengths are among the numbers.
};

Records flatten(const binding::Document& document);
Records flatten(const Compound& compound);
Records flatten(const std::vector<std::string>& strings);

}  // namespace oksa::java
