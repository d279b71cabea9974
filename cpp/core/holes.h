#pragma once

#include "core/vec.h"

namespace nasion {

// Kernels leave holes out: points that are NaN, infinite, or so large that products of their
// coordinates would overflow.
template <class T>
bool is_hole(const Vec3<T>& point) {
  constexpr T largest = sizeof(T) == sizeof(float) ? T(1e18) : T(1e60);
  return !(std::abs(point.x) + std::abs(point.y) + std::abs(point.z) < largest);
}

}  // namespace nasion
