#pragma once

#include <algorithm>
#include <vector>

namespace nasion {

// The upper one, of at least one value.
inline float median(std::vector<float> values) {
  const auto middle = values.begin() + values.size() / 2;
  std::nth_element(values.begin(), middle, values.end());
  return *middle;
}

}  // namespace nasion
