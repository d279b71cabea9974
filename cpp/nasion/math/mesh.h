// What the kernels on triangles share.
#pragma once

#include <algorithm>
#include <stdexcept>

#include "nasion/math/holes.h"
#include "nasion/math/span.h"
#include "nasion/math/vec.h"

namespace nasion {

inline void check_triangles(Span<const Triangle> triangles, size_t point_count) {
  if (triangles.size() > INT32_MAX / 3) throw std::invalid_argument("too many triangles");
  std::uint32_t highest = 0;  // a negative index counts as a huge one
  for (const Triangle& triangle : triangles) {
    for (const std::int32_t corner : triangle)
      highest = std::max(highest, static_cast<std::uint32_t>(corner));
  }
  if (!triangles.empty() && highest >= std::min<size_t>(point_count, INT32_MAX))
    throw std::invalid_argument("a triangle uses a point that doesn't exist");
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
