// Which of a scan's points are measurements, and where their middle is.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "nasion/math/holes.h"
#include "nasion/math/span.h"
#include "nasion/math/vec.h"

namespace nasion::face {

// The indices below `count` that pass a test. It has no branch, which speckle would defeat.
template <class Test>
std::vector<std::int32_t> indices_where(size_t count, const Test& test) {
  std::vector<std::uint8_t> passed(count);
  for (size_t i = 0; i < count; ++i) passed[i] = test(i);
  std::vector<std::int32_t> indices(count + 1);
  size_t kept = 0;
  for (size_t i = 0; i < count; ++i) {
    indices[kept] = static_cast<std::int32_t>(i);
    kept += passed[i];
  }
  indices.resize(kept);
  return indices;
}

template <class T>
bool is_origin(const Vec3<T>& p) {
  return std::abs(p.x) + std::abs(p.y) + std::abs(p.z) == 0;
}

// The indices of the points that aren't holes. Cameras write a hole as (0, 0, 0), so a point there
// is one too, unless it is a vertex of a mesh's surface.
template <class T>
std::vector<std::int32_t> measured_points(Span<const Vec3<T>> points,
                                          Span<const Triangle> triangles = {}) {
  std::vector<std::int32_t> indices = indices_where(points.size(), [points](size_t i) {
    return std::min(!is_hole(points[i]), !is_origin(points[i]));
  });
  if (indices.size() == points.size()) return indices;

  // A triangle whose sides at the origin are this many times its third spans a hole in a grid.
  constexpr double kMaxElongation = 10;
  const size_t others = indices.size();
  for (const Triangle& corners : triangles) {
    for (int k = 0; k < 3; ++k) {
      if (!is_origin(points[corners[k]])) continue;
      const Vec3<T> a = points[corners[(k + 1) % 3]], b = points[corners[(k + 2) % 3]];
      if (is_origin(a) || is_origin(b) || is_hole(a) || is_hole(b)) continue;
      if (norm(a) < kMaxElongation * norm(a - b)) indices.push_back(corners[k]);
    }
  }
  if (indices.size() > others) {
    std::sort(indices.begin(), indices.end());
    indices.erase(std::unique(indices.begin(), indices.end()), indices.end());
  }
  return indices;
}

// The one of a few evenly picked points that is nearest to the others: a centre that no stray
// point can pull away.
template <class T>
Vec3d medoid(Span<const Vec3<T>> points, const std::vector<std::int32_t>& indices) {
  constexpr size_t kPicks = 15;
  const auto pick = [&](size_t i) {
    return points[indices[(2 * i + 1) * indices.size() / (2 * kPicks)]].template as<double>();
  };
  std::array<double, kPicks> sums{};
  for (size_t i = 0; i < kPicks; ++i) {
    for (size_t j = 0; j < kPicks; ++j) sums[i] += norm(pick(i) - pick(j));
  }
  return pick(std::min_element(sums.begin(), sums.end()) - sums.begin());
}

}  // namespace nasion::face
