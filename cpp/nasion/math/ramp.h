// Functions of one number that weights are made of.
#pragma once

#include <algorithm>

namespace nasion {

constexpr float square(float value) { return value * value; }

// 0 up to `start`, 1 from `end`, and linear between.
inline float ramp(float value, float start, float end) {
  return std::clamp((value - start) / (end - start), 0.0f, 1.0f);
}

// The root of Tukey's biweight: 1 for no residual, and 0 from `cutoff`.
inline float tukey_root(float residual, float cutoff) {
  return std::max(0.0f, 1 - square(residual / cutoff));
}

}  // namespace nasion
