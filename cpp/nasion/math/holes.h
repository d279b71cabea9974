#pragma once

#include <stdexcept>
#include <string>

#include "nasion/math/span.h"
#include "nasion/math/vec.h"

namespace nasion {

// Kernels leave holes out: points that are NaN, infinite, or so large that products of their
// coordinates would overflow.
template <class T>
bool is_hole(const Vec3<T>& point) {
  // Floats are squared, and doubles raised to the fourth power, short of overflow.
  constexpr T kMaxMagnitude = sizeof(T) == sizeof(float) ? T(1e18) : T(1e60);
  return !(std::abs(point.x) + std::abs(point.y) + std::abs(point.z) < kMaxMagnitude);
}

// For searches that have no way to say "no answer".
inline void check_queries(Span<const Vec3d> queries) {
  for (size_t i = 0; i < queries.size(); ++i) {
    if (is_hole(queries[i])) {
      throw std::invalid_argument("query " + std::to_string(i) + " is not finite, or beyond 1e60");
    }
  }
}

}  // namespace nasion
