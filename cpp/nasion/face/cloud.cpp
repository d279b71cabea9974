#include "nasion/face/cloud.h"

#include <Eigen/Eigenvalues>

#include "nasion/math/mesh.h"
#include "nasion/spatial/voxel_hash.h"

namespace nasion::face {
namespace {

// Millimetres: beyond any camera's range, and a float still resolves 0.02 mm there.
constexpr double kFarthest = 200'000;
// A triangle whose sides at the origin are this many times its third spans a hole in a grid.
constexpr double kMaxElongation = 10;

template <class Test>
std::vector<std::int32_t> indices_where(size_t count, const Test& test) {
  std::vector<std::uint8_t> passed(count);
  for (size_t i = 0; i < count; ++i) passed[i] = test(i);
  std::vector<std::int32_t> indices(count + 1);
  size_t kept = 0;
  for (size_t i = 0; i < count; ++i)
    indices[kept] = static_cast<std::int32_t>(i), kept += passed[i];
  indices.resize(kept);
  return indices;
}

template <class T>
bool is_origin(const Vec3<T>& p) {
  return std::abs(p.x) + std::abs(p.y) + std::abs(p.z) == 0;
}

template <class T>
std::vector<std::int32_t> usable(Span<const Vec3<T>> points, Span<const Triangle> triangles = {}) {
  std::vector<std::int32_t> indices = indices_where(points.size(), [points](size_t i) {
    return std::min(!is_hole(points[i]), !is_origin(points[i]));
  });
  if (indices.size() == points.size()) return indices;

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

// The mean, and a right-handed frame of principal axes whose signs follow the points' skew.
std::pair<Vec3d, std::array<Vec3d, 3>> principal_frame(const std::vector<Vec3f>& points) {
  Vec3d sum{}, squares{}, products{};
  for (const Vec3f& point : points) {
    const Vec3d p = point.as<double>();
    sum += p, squares += {p.x * p.x, p.y * p.y, p.z * p.z};
    products += {p.y * p.z, p.z * p.x, p.x * p.y};
  }
  const double count = static_cast<double>(points.size());
  const Vec3d mean = sum / count;
  const Eigen::Vector3d m(mean.x, mean.y, mean.z);
  Eigen::Matrix3d moments;
  moments << squares.x, products.z, products.y, products.z, squares.y, products.x, products.y,
      products.x, squares.z;
  Eigen::SelfAdjointEigenSolver<Eigen::Matrix3d> solver;
  const Eigen::Matrix3d v =
      solver.computeDirect(moments / count - m * m.transpose()).eigenvectors();
  Vec3d x{v(0, 2), v(1, 2), v(2, 2)}, z{v(0, 0), v(1, 0), v(2, 0)};
  double skew_x = 0, skew_z = 0;
  for (const Vec3f& point : points) {
    const double a = dot(point.as<double>() - mean, x), b = dot(point.as<double>() - mean, z);
    skew_x += a * a * a, skew_z += b * b * b;
  }
  if (skew_x < 0) x = -x;
  if (skew_z < 0) z = -z;
  return {mean, {x, cross(z, x), z}};
}

// A camera's pixels follow each other at one steady angle from the origin, whatever their depth.
template <class T>
double camera_distance(Span<const Vec3<T>> points, const std::vector<std::int32_t>& indices) {
  constexpr size_t kPicks = 200;
  constexpr double kSteady = 0.15;  // of the usual step; a lens's distortion changes it less
  if (indices.size() <= kPicks) return 0;
  std::array<double, kPicks> steps, depths;
  for (size_t i = 0; i < kPicks; ++i) {
    // By the golden ratio, since even strides could all meet the end of a row.
    const auto at = static_cast<size_t>(std::fmod(i * 0.6180339887, 1) * (indices.size() - 1));
    const Vec3d a = points[indices[at]].template as<double>();
    const Vec3d b = points[indices[at + 1]].template as<double>();
    steps[i] = norm(b / b.z - a / a.z), depths[i] = std::abs(a.z);
    if (!std::isfinite(steps[i])) return 0;
  }
  std::sort(steps.begin(), steps.end());
  std::sort(depths.begin(), depths.end());
  const double usual = steps[kPicks / 2];
  const bool steady =
      steps[kPicks / 20] > (1 - kSteady) * usual && steps[kPicks * 3 / 4] < (1 + kSteady) * usual;
  const bool has_relief = depths[kPicks * 9 / 10] > 1.5 * depths[kPicks / 50];
  return steady && has_relief ? depths[kPicks / 50] : 0;
}

template <class T>
Extent measure_extent(Span<const Vec3<T>> points) {
  const std::vector<std::int32_t> indices = usable(points);
  if (indices.empty()) return {0, 0, 0};
  const Vec3d centre = medoid(points, indices);
  std::array<double, 400> distances;
  for (size_t i = 0; i < distances.size(); ++i) {
    const Vec3<T>& pick = points[indices[i * indices.size() / distances.size()]];
    distances[i] = norm(pick.template as<double>() - centre);
  }
  const auto rim = distances.begin() + distances.size() * 9 / 10;
  std::nth_element(distances.begin(), rim, distances.end());
  return {indices.size(), 2 * *rim, camera_distance(points, indices)};
}

void fill_wide_triangles(CanonicalCloud& cloud, Span<const Triangle> triangles,
                         size_t point_count) {
  // Longer triangles span holes, and thinner ones outlines; neither is a surface.
  constexpr float kShortest = 4, kLongest = 40, kSpacing = 3.5f;
  constexpr size_t kMostAdded = 500'000;
  std::vector<std::int32_t> place(triangles.empty() ? 0 : point_count, -1);
  const size_t own = place.empty() ? 0 : cloud.points.size();
  for (size_t i = 0; i < own; ++i) place[cloud.indices[i]] = static_cast<std::int32_t>(i);
  for (const auto& [i, j, k] : triangles) {
    if ((place[i] | place[j] | place[k]) < 0) continue;
    const Vec3f a = cloud.points[place[i]], u = cloud.points[place[j]] - a;
    if (squared_norm(u) < kShortest * kShortest) continue;
    const Vec3f v = cloud.points[place[k]] - a;
    const auto [shortest, longest] = std::minmax({norm(u), norm(v), norm(u - v)});
    if (shortest < kShortest || longest > kLongest || cloud.points.size() > own + kMostAdded)
      continue;
    const int steps = std::max(1, static_cast<int>(std::sqrt(shortest * longest) / kSpacing));
    for (int row = 0; row < steps; ++row) {
      for (int column = 0; row + column < steps; ++column) {
        cloud.points.push_back(a + (u * (row + 1.0f / 3) + v * (column + 1.0f / 3)) / float(steps));
        cloud.indices.push_back(-1);
      }
    }
  }
}

template <class T>
CanonicalCloud make_canonical(Span<const Vec3<T>> points, Span<const Triangle> triangles,
                              double unit) {
  check_triangles(triangles, points.size());
  CanonicalCloud cloud{};
  cloud.indices = usable(points, triangles);
  if (cloud.indices.empty()) return cloud;

  const Vec3d centre = medoid(points, cloud.indices);
  cloud.points.reserve(cloud.indices.size());
  for (const std::int32_t i : cloud.indices) {
    const Vec3d offset = (points[i].template as<double>() - centre) * unit;
    if (!(squared_norm(offset) < kFarthest * kFarthest)) continue;
    cloud.indices[cloud.points.size()] = i;
    cloud.points.push_back(offset.as<float>());
  }
  cloud.indices.resize(cloud.points.size());

  const auto [mean, axes] = principal_frame(cloud.points);
  Pose pose;
  for (int row = 0; row < 3; ++row) {
    pose.rows[row] = {axes[row].template as<float>(), static_cast<float>(-dot(axes[row], mean))};
    for (int i = 0; i < 3; ++i) cloud.from_scan[4 * row + i] = axes[row][i] * unit;
    cloud.from_scan[4 * row + 3] = -dot(axes[row], mean + centre * unit);
  }
  for (Vec3f& point : cloud.points) point = pose(point);
  fill_wide_triangles(cloud, triangles, points.size());
  return cloud;
}

}  // namespace

Extent extent(Span<const Vec3f> points) { return measure_extent(points); }
Extent extent(Span<const Vec3d> points) { return measure_extent(points); }

CanonicalCloud canonical_cloud(Span<const Vec3f> points, Span<const Triangle> triangles,
                               double millimetres_a_unit) {
  return make_canonical(points, triangles, millimetres_a_unit);
}
CanonicalCloud canonical_cloud(Span<const Vec3d> points, Span<const Triangle> triangles,
                               double millimetres_a_unit) {
  return make_canonical(points, triangles, millimetres_a_unit);
}

std::vector<std::int32_t> inside(Span<const Vec3f> points, const Pose& pose,
                                 const Box<float>& box) {
  return indices_where(points.size(),
                       [=](size_t i) { return box.squared_distance(pose(points[i])) == 0; });
}

std::vector<Vec3f> thin(Span<const Vec3f> points, float cell_width) {
  Cells cells(cell_width, std::min<size_t>(points.size(), 16384));
  std::vector<Cells::Key> keys(points.size());
  for (size_t i = 0; i < points.size(); ++i) keys[i] = cells.key(points[i]);
  for (Cells::Key& key : keys) key = cells.add(key);
  std::vector<Vec3f> means(cells.size());
  std::vector<float> counts(cells.size());
  for (size_t i = 0; i < points.size(); ++i) means[keys[i]] += points[i], ++counts[keys[i]];
  for (size_t i = 0; i < means.size(); ++i) means[i] = means[i] / counts[i];
  return means;
}

}  // namespace nasion::face
