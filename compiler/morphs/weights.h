// Hashed weights that learn by AdaGrad, and end as bytes.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace oksa::morphs {

class Weights {
 public:
  Weights(size_t size, float rate, float units_per_nat) : rows_(size), rate_(rate), units_per_nat_(units_per_nat) {}

  [[nodiscard]] uint32_t size() const { return static_cast<uint32_t>(rows_.size()); }
  float operator[](size_t index) const { return rows_[index].weight; }

  // Skipping the many gradients below this saves most of the time.
  static bool is_negligible(double gradient) { return std::abs(gradient) < 0.002; }

  void descend(size_t index, float gradient) {
    const float most = INT8_MAX / units_per_nat_;
    Row& row = rows_[index];
    row.squares += gradient * gradient;
    row.weight = std::clamp(row.weight - (rate_ * gradient / std::sqrt(row.squares)), -most, most);
  }

  [[nodiscard]] std::vector<int8_t> quantised() const {
    std::vector<int8_t> bytes(rows_.size());
    std::ranges::transform(rows_, bytes.begin(), [&](const Row& row) {
      return static_cast<int8_t>(std::round(row.weight * units_per_nat_));
    });
    return bytes;
  }

 private:
  struct Row {
    float weight = 0;
    float squares = 0.1F;
  };

  std::vector<Row> rows_;
  float rate_;
  float units_per_nat_;
};

}  // namespace oksa::morphs
