// Which of a scan's points are measurements, and where their middle is.
#pragma once

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <vector>

#include "nasion/math/blockwise.h"
#include "nasion/math/holes.h"
#include "nasion/math/span.h"
#include "nasion/math/vec.h"

namespace nasion::face {

// The indices below `count` that pass a test. It has no branch, which speckle would defeat.
template <class Test>
Buffer<std::int32_t> indices_where(size_t count, const Test& test) {
  return joined_blocks(count, [&](size_t begin, size_t end) {
    const Test own = test;  // can't alias the output, so the first loop runs on vectors
    Buffer<std::int32_t> indices(end - begin);
    std::int32_t* out = indices.data();
    for (size_t i = begin; i < end; ++i) out[i - begin] = static_cast<bool>(own(i));
    size_t kept = 0;
    for (size_t i = begin; i < end; ++i) {
      const std::int32_t passed = out[i - begin];
      out[kept] = static_cast<std::int32_t>(i);
      kept += passed;
    }
    indices.resize(kept);
    return indices;
  });
}

template <class Test>
size_t count_where(size_t count, const Test& test) {
  const auto counts = by_blocks(count, [&](size_t begin, size_t end) {
    std::uint32_t passed = 0;
    for (size_t i = begin; i < end; ++i) passed += static_cast<bool>(test(i));
    return size_t{passed};
  });
  return std::accumulate(counts.begin(), counts.end(), size_t{0});
}

template <class T>
bool is_origin(const Vec3<T>& p) {
  return std::abs(p.x) + std::abs(p.y) + std::abs(p.z) == 0;
}

template <class T>
bool is_measurement(const Vec3<T>& point) {
  const bool is_finite = !is_hole(point), is_placed = !is_origin(point);
  return is_finite & is_placed;
}

// The indices of the points that aren't holes. Cameras write a hole as (0, 0, 0), so a point there
// is one too, unless it is a vertex of a mesh's surface.
template <class T>
Buffer<std::int32_t> measured_points(Span<const Vec3<T>> points,
                                     Span<const Triangle> triangles = {}) {
  const auto is_measured = [points](size_t i) { return is_measurement(points[i]); };
  if (count_where(points.size(), is_measured) == points.size()) {
    return mapped(points.size(), [](size_t i) { return static_cast<std::int32_t>(i); });
  }
  Buffer<std::int32_t> indices = indices_where(points.size(), is_measured);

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
template <class T, class Indices>
Vec3d medoid(Span<const Vec3<T>> points, const Indices& indices) {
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
