#include "nasion/face/cloud.h"

#include <Eigen/Eigenvalues>

#include "nasion/face/measured_points.h"
#include "nasion/math/mesh.h"

namespace nasion::face {
namespace {

// Millimetres from the middle: beyond any camera's range, and a float still resolves 0.02 mm there.
constexpr double kMaxRange = 200'000;

// Of the triangles that are filled, in millimetres. Shorter sides leave no gap between the points
// that the fit works on, or belong to a sliver along an outline; longer ones span a hole.
constexpr float kMinFilledSide = 4, kMaxFilledSide = 40;
constexpr float kFillSpacing = 3.5f;         // millimetres, about that of the model's vertices
constexpr size_t kMaxAddedPoints = 500'000;  // bounds what a mesh in the wrong unit costs

constexpr float kMinTrianglesPerPoint = 1;  // a whole mesh has two

// Onto the points' mean and principal axes. The axes' signs follow the points' skew.
Rigid3d principal_frame(const std::vector<Vec3f>& points) {
  Vec3d sum{}, squares{}, products{};
  for (const Vec3f& point : points) {
    const Vec3d p = point.as<double>();
    sum += p;
    squares += {p.x * p.x, p.y * p.y, p.z * p.z};
    products += {p.y * p.z, p.z * p.x, p.x * p.y};
  }
  const double count = static_cast<double>(points.size());
  const Vec3d mean = sum / count;
  const Eigen::Vector3d m(mean.x, mean.y, mean.z);
  const Eigen::Matrix3d moments{{squares.x, products.z, products.y},
                                {products.z, squares.y, products.x},
                                {products.y, products.x, squares.z}};
  Eigen::SelfAdjointEigenSolver<Eigen::Matrix3d> solver;
  const Eigen::Matrix3d axes =
      solver.computeDirect(moments / count - m * m.transpose()).eigenvectors();

  Vec3d longest{axes(0, 2), axes(1, 2), axes(2, 2)}, shortest{axes(0, 0), axes(1, 0), axes(2, 0)};
  double skew_along = 0, skew_across = 0;
  for (const Vec3f& point : points) {
    const Vec3d offset = point.as<double>() - mean;
    const double along = dot(offset, longest), across = dot(offset, shortest);
    skew_along += along * along * along;
    skew_across += across * across * across;
  }
  if (skew_along < 0) longest = -longest;
  if (skew_across < 0) shortest = -shortest;
  const Mat3d rotation{longest, cross(shortest, longest), shortest};
  return {rotation, -(rotation * mean)};
}

}  // namespace

Cloud::Cloud(Span<const Vec3f> points, Span<const Triangle> triangles, double unit,
             Span<const Color> colors)
    : scan_colors_(colors.begin(), colors.end()), unit_(unit) {
  take_points(points, triangles);
  take_triangles(triangles, points.size());
  fill_wide_triangles();
}

Cloud::Cloud(Span<const Vec3d> points, Span<const Triangle> triangles, double unit,
             Span<const Color> colors)
    : scan_colors_(colors.begin(), colors.end()), unit_(unit) {
  take_points(points, triangles);
  take_triangles(triangles, points.size());
  fill_wide_triangles();
}

template <class T>
void Cloud::take_points(Span<const Vec3<T>> points, Span<const Triangle> triangles) {
  check_triangles(triangles, points.size());
  if (!scan_colors_.empty() && scan_colors_.size() != points.size()) {
    throw std::invalid_argument("each point needs one colour");
  }
  scan_indices_ = measured_points(points, triangles);
  if (scan_indices_.empty()) return;

  // Centred in double precision, since a scan may lie kilometres from its origin.
  const Vec3d center = medoid(points, scan_indices_);
  points_.reserve(scan_indices_.size());
  for (const std::int32_t i : scan_indices_) {
    const Vec3d offset = (points[i].template as<double>() - center) * unit_;
    if (!(squared_norm(offset) < kMaxRange * kMaxRange)) continue;
    scan_indices_[points_.size()] = i;
    points_.push_back(offset.as<float>());
  }
  scan_indices_.resize(points_.size());

  const Rigid3d onto_axes = principal_frame(points_);
  const Rigid3f in_floats = onto_axes.as<float>();
  for (Vec3f& point : points_) point = in_floats(point);
  cloud_from_scan_ = onto_axes * Rigid3d{Mat3d::identity(), center * -unit_};
}

void Cloud::take_triangles(Span<const Triangle> triangles, size_t scan_size) {
  if (points_.size() == scan_size) {
    triangles_.assign(triangles.begin(), triangles.end());
    return;
  }
  if (triangles.empty()) return;
  std::vector<std::int32_t> place(scan_size, -1);
  for (size_t i = 0; i < points_.size(); ++i) {
    place[scan_indices_[i]] = static_cast<std::int32_t>(i);
  }
  for (const auto& [a, b, c] : triangles) {
    if ((place[a] | place[b] | place[c]) >= 0) triangles_.push_back({place[a], place[b], place[c]});
  }
}

void Cloud::fill_wide_triangles() {
  const size_t limit = points_.size() + kMaxAddedPoints;
  for (const auto& [a, b, c] : triangles_) {
    const Vec3f corner = points_[a], u = points_[b] - corner;
    if (squared_norm(u) < kMinFilledSide * kMinFilledSide) continue;  // as most are, at least cost
    const Vec3f v = points_[c] - corner;
    const auto [shortest, longest] = std::minmax({norm(u), norm(v), norm(u - v)});
    if (!(shortest >= kMinFilledSide && longest <= kMaxFilledSide)) continue;
    if (points_.size() > limit) return;

    // The centroids of the upright triangles in a subdivision with so many steps a side.
    const int steps = std::max(1, static_cast<int>(std::sqrt(shortest * longest) / kFillSpacing));
    for (int row = 0; row < steps; ++row) {
      for (int column = 0; row + column < steps; ++column) {
        points_.push_back(corner + (u * (row + 1.0f / 3) + v * (column + 1.0f / 3)) / float(steps));
        scan_indices_.push_back(kAdded);
      }
    }
  }
}

std::vector<Color> Cloud::colors_at(Span<const std::int32_t> indices) const {
  std::vector<Color> colors(scan_colors_.empty() ? 0 : indices.size());
  for (size_t i = 0; i < colors.size(); ++i) {
    const std::int32_t in_scan = scan_indices_[indices[i]];
    if (in_scan != kAdded) colors[i] = scan_colors_[in_scan];
  }
  return colors;
}

std::vector<Triangle> Cloud::triangles_among(Span<const std::int32_t> indices) const {
  std::vector<Triangle> among;
  if (triangles_.empty()) return among;
  std::vector<std::int32_t> place(points_.size(), -1);
  for (size_t i = 0; i < indices.size(); ++i) place[indices[i]] = static_cast<std::int32_t>(i);
  among.reserve(2 * indices.size());
  for (const auto& [a, b, c] : triangles_) {
    if ((place[a] | place[b] | place[c]) >= 0) among.push_back({place[a], place[b], place[c]});
  }
  const size_t own = std::count_if(indices.begin(), indices.end(),
                                   [&](std::int32_t i) { return scan_indices_[i] != kAdded; });
  if (among.size() < kMinTrianglesPerPoint * own) among.clear();
  return among;
}

std::vector<std::int32_t> indices_in_box(Span<const Vec3f> points, const Rigid3f& pose,
                                         const Box<float>& box) {
  return indices_where(points.size(),
                       [=](size_t i) { return box.squared_distance(pose(points[i])) == 0; });
}

std::vector<Vec3f> points_at(Span<const Vec3f> points, Span<const std::int32_t> indices) {
  std::vector<Vec3f> chosen(indices.size());
  for (size_t i = 0; i < chosen.size(); ++i) chosen[i] = points[indices[i]];
  return chosen;
}

std::vector<Vec3f> transformed(Span<const Vec3f> points, const FacePose& pose) {
  const FacePose own = pose;  // can't alias the output, so the loop runs on vectors
  std::vector<Vec3f> moved(points.size());
  for (size_t i = 0; i < moved.size(); ++i) moved[i] = own(points[i]);
  return moved;
}

}  // namespace nasion::face
