// What the kernels on triangles share.
#pragma once

#include <stdexcept>

#include "core/holes.h"
#include "core/span.h"
#include "core/vec.h"

namespace nasion {

inline void check_triangles(Span<const Triangle> triangles, size_t point_count) {
  if (triangles.size() > INT32_MAX / 3) throw std::invalid_argument("too many triangles");
  bool outside = false;
  for (const Triangle& triangle : triangles) {
    for (const std::int32_t corner : triangle)
      outside |= static_cast<size_t>(corner) >= point_count;
  }
  if (outside) throw std::invalid_argument("a triangle uses a point that doesn't exist");
}

// The normal times twice the area; zero if a corner is a hole.
template <class T>
inline Vec3d area_normal(Span<const Vec3<T>> points, const Triangle& triangle) {
  const Vec3<T>&a = points[triangle[0]], &b = points[triangle[1]], &c = points[triangle[2]];
  if (is_hole(a) || is_hole(b) || is_hole(c)) return {0, 0, 0};
  const Vec3d corner = a.template as<double>();
  return cross(b.template as<double>() - corner, c.template as<double>() - corner);
}

}  // namespace nasion
