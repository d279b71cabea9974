#include "nasion/measurement/even_cloud.h"

#include <algorithm>
#include <stdexcept>

#include "nasion/face/measured_points.h"
#include "nasion/math/interrupt.h"
#include "nasion/math/mesh.h"
#include "nasion/spatial/voxel_downsample.h"

namespace nasion::measurement {
namespace {

// Along its normal, the mean direction of a vertex's edges is 0 on a plane and 1 on a needle. At
// this value the tip stands out by 1.3 times the spacing.
constexpr float kMaxSharpness = 0.8f;
constexpr float kMinFilledSide = 1.5f;         // spacings; the corners of shorter ones leave no gap
constexpr size_t kMaxAddedPoints = 4'000'000;  // bounds what a heap of wide triangles costs

bool has_all(Span<const std::uint8_t> kept, const Triangle& corners) {
  return kept[corners[0]] && kept[corners[1]] && kept[corners[2]];
}

void drop_spikes(Span<const Vec3f> points, Span<const Triangle> triangles,
                 std::vector<std::uint8_t>& kept) {
  constexpr int kMinEdges = 8;  // four triangles; a border's corner, or a soup's, has fewer
  std::vector<Vec3f> directions(points.size()), normals(points.size());
  std::vector<int> edges(points.size());
  for (size_t i = 0; i < triangles.size(); ++i) {
    checkpoint_at(i);
    if (!has_all(kept, triangles[i])) continue;
    const Vec3f normal = area_normal(points, triangles[i]).as<float>();
    for (int k = 0; k < 3; ++k) {
      const std::int32_t from = triangles[i][k], to = triangles[i][(k + 1) % 3];
      const Vec3f direction = normalized(points[to] - points[from]);
      directions[from] += direction, directions[to] -= direction;
      normals[from] += normal;
      ++edges[from], ++edges[to];
    }
  }
  for (size_t i = 0; i < points.size(); ++i) {
    const float sharpness = std::abs(dot(directions[i], normalized(normals[i])));
    if (edges[i] >= kMinEdges && sharpness > kMaxSharpness * edges[i]) kept[i] = false;
  }
}

// In rows along the longest side, so that a sliver gets no more points than its area deserves.
void fill(Vec3f a, Vec3f b, Vec3f c, const EvenCloudOptions& options, std::vector<Vec3f>& cloud) {
  if (squared_norm(c - b) > squared_norm(b - a)) std::swap(a, c);
  if (squared_norm(c - a) > squared_norm(b - a)) std::swap(b, c);
  const float base = norm(b - a);
  if (base < kMinFilledSide * options.spacing || base > options.max_side) return;
  const float height = norm(cross(b - a, c - a)) / base;
  const int rows = std::max(1, static_cast<int>(height / options.spacing + 0.5f));
  for (int row = 0; row < rows; ++row) {
    const float up = (row + 0.5f) / rows;
    const Vec3f from = a + (c - a) * up, to = b + (c - b) * up;
    const int count = static_cast<int>(base * (1 - up) / options.spacing + 0.5f);
    for (int i = 0; i < count; ++i) cloud.push_back(from + (to - from) * ((i + 0.5f) / count));
  }
}

}  // namespace

Buffer<Vec3f> even_cloud(Span<const Vec3d> points, Span<const Triangle> triangles,
                         const Rigid3d& frame_from_scan, const EvenCloudOptions& options) {
  constexpr float kMaxSpacingsASide = 1000;
  check_triangles(triangles, points.size());
  if (!(options.spacing > 0 && options.max_side < kMaxSpacingsASide * options.spacing))
    throw std::invalid_argument(
        "the spacing must be positive, and over 1/1000 of the longest side");

  std::vector<Vec3f> moved(points.size()), cloud;
  std::vector<std::uint8_t> kept(points.size());
  for (const std::int32_t i : face::measured_points(points, triangles)) {
    const Vec3d point = frame_from_scan(points[i]);
    kept[i] = norm(point - options.center.as<double>()) < options.radius;
    if (kept[i]) moved[i] = point.as<float>();
  }
  drop_spikes(moved, triangles, kept);
  for (size_t i = 0; i < moved.size(); ++i) {
    if (kept[i]) cloud.push_back(moved[i]);
  }
  const size_t limit = cloud.size() + kMaxAddedPoints;
  for (size_t i = 0; i < triangles.size() && cloud.size() < limit; ++i) {
    checkpoint_at(i);
    const auto [a, b, c] = triangles[i];
    if (has_all(kept, triangles[i])) fill(moved[a], moved[b], moved[c], options, cloud);
  }
  return voxel_downsample(cloud, options.spacing);
}

}  // namespace nasion::measurement
