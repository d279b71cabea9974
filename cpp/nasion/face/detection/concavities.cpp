#include <algorithm>

#include "nasion/face/detection/candidates.h"
#include "nasion/math/box.h"
#include "nasion/surface/curvature.h"
#include "nasion/surface/vertex_normals.h"

namespace nasion::face {
namespace {

constexpr int kSide = 37, kMiddle = kSide / 2;
constexpr float kStep = 4, kDeepest = 80;       // millimetres
constexpr float kNearest = 32, kFarthest = 72;  // from the nose tip to an inner eye corner
constexpr float kLeastCurvature = 0.012f;

// Heights along `z` over a grid about the nose, smoothed; NaN where the scan has nothing.
std::vector<Vec3f> range_grid(Span<const Vec3f> points, const Vec3f& origin, const Vec3f& x,
                              const Vec3f& y, const Vec3f& z) {
  std::vector<float> sums(kSide * kSide), weights(kSide * kSide);
  for (const Vec3f& point : points) {
    const Vec3f offset = point - origin;
    const float u = dot(offset, x) / kStep + kMiddle, v = dot(offset, y) / kStep + kMiddle;
    const float height = dot(offset, z);
    if (!(std::min(u, v) > 1 && std::max(u, v) < kSide - 2 && std::abs(height) < kDeepest))
      continue;
    for (int row = int(v) - 1; row <= int(v) + 2; ++row) {
      for (int column = int(u) - 1; column <= int(u) + 2; ++column) {
        const float across = column - u, down = row - v;
        const float weight = (1 - across * across / 4) * (1 - down * down / 4);
        sums[row * kSide + column] += weight * weight * height;
        weights[row * kSide + column] += weight * weight;
      }
    }
  }
  std::vector<Vec3f> grid(kSide * kSide);
  for (int i = 0; i < kSide * kSide; ++i) {
    const float height = weights[i] > 0.3f ? sums[i] / weights[i] : std::nanf("");
    grid[i] = origin + (x * float(i % kSide - kMiddle) + y * float(i / kSide - kMiddle)) * kStep +
              z * height;
  }
  return grid;
}

std::vector<Triangle> grid_triangles() {
  std::vector<Triangle> triangles;
  for (int i = 0; i < kSide * (kSide - 1); ++i) {
    if (i % kSide == kSide - 1) continue;
    triangles.push_back({i, i + 1, i + kSide + 1});
    triangles.push_back({i, i + kSide + 1, i + kSide});
  }
  return triangles;
}

}  // namespace

std::vector<Candidate> hollows_near(Span<const Vec3f> points, const Candidate& nose) {
  const Vec3f z = normalized(nose.axis);
  const Vec3f x = normalized(cross(std::abs(z.y) < 0.7f ? Vec3f{0, 1, 0} : Vec3f{1, 0, 0}, z));
  const std::vector<Vec3f> grid = range_grid(points, nose.point, x, cross(z, x), z);
  static const std::vector<Triangle> triangles = grid_triangles();
  const std::vector<float> curvature = mean_curvature(Span<const Vec3f>(grid), triangles);
  const std::vector<Vec3f> normals = vertex_normals(Span<const Vec3f>(grid), triangles);

  // Climbing from each concave point to its most concave neighbour clusters them, and ends at the
  // points that no neighbour beats.
  std::vector<Candidate> hollows;
  for (int row = 2; row < kSide - 2; ++row) {
    for (int i = row * kSide + 2; i < (row + 1) * kSide - 2; ++i) {
      const float distance = norm(grid[i] - nose.point);
      if (!(curvature[i] < -kLeastCurvature && distance > kNearest && distance < kFarthest))
        continue;
      bool deepest = true;
      Vec3f axis{};
      for (int j = 0; j < 25; ++j) {
        const int other = i + (j / 5 - 2) * kSide + j % 5 - 2;
        deepest &= !(curvature[other] < curvature[i]);
        axis += normals[other];
      }
      if (deepest) hollows.push_back({grid[i], normalized(axis)});
    }
  }
  return hollows;
}

}  // namespace nasion::face
