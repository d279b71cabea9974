#include <algorithm>

#include "nasion/face/detection/keypoint.h"
#include "nasion/math/box.h"
#include "nasion/surface/curvature.h"
#include "nasion/surface/vertex_normals.h"

namespace nasion::face {
namespace {

// The range grid reaches the farthest eye corner on every side, at about the points' spacing.
constexpr int kSide = 37, kMiddle = kSide / 2;
constexpr float kStep = 4;              // millimetres
constexpr float kMinGridWeight = 0.3f;  // in points; a node with less is a hole
constexpr int kClusterRadius = 2;       // nodes; concavities nearer than this are one

// Heights along `z` over a grid about the nose, smoothed over two nodes each way; NaN where the
// scan has nothing.
std::vector<Vec3f> range_grid(Span<const Vec3f> points, const Vec3f& origin, const Vec3f& x,
                              const Vec3f& y, const Vec3f& z, float max_depth) {
  std::vector<float> sums(kSide * kSide), weights(kSide * kSide);
  for (const Vec3f& point : points) {
    const Vec3f offset = point - origin;
    const float u = dot(offset, x) / kStep + kMiddle, v = dot(offset, y) / kStep + kMiddle;
    const float height = dot(offset, z);
    if (!(std::min(u, v) > 1 && std::max(u, v) < kSide - 2 && std::abs(height) < max_depth))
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
    const float height = weights[i] > kMinGridWeight ? sums[i] / weights[i] : std::nanf("");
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

std::vector<Keypoint> find_concavities(Span<const Vec3f> points, const Keypoint& nose,
                                       const KeypointOptions& options) {
  const Vec3f z = normalized(nose.axis);
  const Vec3f not_parallel = std::abs(z.y) < 0.7f ? Vec3f{0, 1, 0} : Vec3f{1, 0, 0};
  const Vec3f x = normalized(cross(not_parallel, z));
  const std::vector<Vec3f> grid =
      range_grid(points, nose.point, x, cross(z, x), z, options.max_eye_depth);
  static const std::vector<Triangle> triangles = grid_triangles();
  const std::vector<float> curvature = mean_curvature(Span<const Vec3f>(grid), triangles);
  const std::vector<Vec3f> normals = vertex_normals(Span<const Vec3f>(grid), triangles);

  // Climbing from each concave node to its most concave neighbour clusters them, and ends at the
  // nodes that no neighbour beats.
  std::vector<Keypoint> concavities;
  for (int row = kClusterRadius; row < kSide - kClusterRadius; ++row) {
    for (int column = kClusterRadius; column < kSide - kClusterRadius; ++column) {
      const int node = row * kSide + column;
      const float distance = norm(grid[node] - nose.point);
      if (!(curvature[node] < -options.min_eye_concavity && distance > options.min_eye_distance &&
            distance < options.max_eye_distance)) {
        continue;
      }
      bool deepest = true;
      Vec3f axis{};
      for (int down = -kClusterRadius; down <= kClusterRadius; ++down) {
        for (int across = -kClusterRadius; across <= kClusterRadius; ++across) {
          const int other = node + down * kSide + across;
          deepest &= !(curvature[other] < curvature[node]);
          axis += normals[other];
        }
      }
      if (deepest) concavities.push_back({grid[node], normalized(axis)});
    }
  }
  return concavities;
}

}  // namespace nasion::face
