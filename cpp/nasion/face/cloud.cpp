#include "nasion/face/cloud.h"

#include <Eigen/Eigenvalues>

#include "nasion/face/measured_points.h"
#include "nasion/math/lanes.h"
#include "nasion/math/mesh.h"

namespace nasion::face {
namespace {

// Millimetres from the middle: beyond any camera's range, and a float still resolves 0.02 mm there.
constexpr float kMaxRange = 200'000;

// Of the triangles that are filled, in millimetres. Shorter sides leave no gap between the points
// that the fit works on, or belong to a sliver along an outline; longer ones span a hole.
constexpr float kMinFilledSide = 4, kMaxFilledSide = 40;
constexpr float kFillSpacing = 3.5f;         // millimetres, about that of the model's vertices
constexpr size_t kMaxAddedPoints = 500'000;  // bounds what a mesh in the wrong unit costs

constexpr float kMinTrianglesPerPoint = 1;  // a whole mesh has two

// Sums of what terms(packet) gives, in single precision over a few points at a time. The terms of
// `neutral` must be zero.
template <size_t kTerms, class Terms>
std::array<double, kTerms> sum_over(Span<const Vec3f> points, const Vec3f& neutral,
                                    const Terms& terms) {
  using Real = Lanes<float>;
  constexpr size_t kAtOnce = 32 * Real::size;
  std::array<double, kTerms> total{};
  for (const auto& part : by_blocks(points.size(), [&](size_t begin, size_t end) {
         std::array<double, kTerms> sums{};
         for (size_t first = begin; first < end; first += kAtOnce) {
           std::array<Real, kTerms> lanes;
           lanes.fill(Real(0));
           for (size_t i = first; i < std::min(end, first + kAtOnce); i += Real::size) {
             Packet<float> packet = load_packet(&points[i], end - i);
             if (end - i < Real::size) {
               packet = select(LaneMask<float>::from_mask((1u << (end - i)) - 1), packet,
                               broadcast(neutral));
             }
             const std::array<Real, kTerms> own = terms(packet);
             for (size_t k = 0; k < kTerms; ++k) lanes[k] += own[k];
           }
           for (size_t k = 0; k < kTerms; ++k) sums[k] += reduce_add(lanes[k]);
         }
         return sums;
       })) {
    for (size_t k = 0; k < kTerms; ++k) total[k] += part[k];
  }
  return total;
}

// Onto the points' mean and principal axes. The axes' signs follow the points' skew.
Rigid3d principal_frame(Span<const Vec3f> points) {
  const auto [x, y, z, xx, yy, zz, yz, zx, xy] =
      sum_over<9>(points, {}, [](const Packet<float>& p) {
        return std::array{p.x,       p.y,       p.z,       p.x * p.x, p.y * p.y,
                          p.z * p.z, p.y * p.z, p.z * p.x, p.x * p.y};
      });
  const double count = static_cast<double>(points.size());
  const Vec3d mean = Vec3d{x, y, z} / count;
  const Eigen::Vector3d m(mean.x, mean.y, mean.z);
  const Eigen::Matrix3d moments{{xx, xy, zx}, {xy, yy, yz}, {zx, yz, zz}};
  Eigen::SelfAdjointEigenSolver<Eigen::Matrix3d> solver;
  const Eigen::Matrix3d axes =
      solver.computeDirect(moments / count - m * m.transpose()).eigenvectors();

  Vec3d longest{axes(0, 2), axes(1, 2), axes(2, 2)}, shortest{axes(0, 0), axes(1, 0), axes(2, 0)};
  const Vec3f middle = mean.as<float>();
  const auto [skew_along, skew_across] = sum_over<2>(points, middle, [&](const Packet<float>& p) {
    const Packet<float> offset = p - broadcast(middle);
    const auto along = dot(offset, broadcast(longest.as<float>()));
    const auto across = dot(offset, broadcast(shortest.as<float>()));
    return std::array{along * along * along, across * across * across};
  });
  if (skew_along < 0) longest = -longest;
  if (skew_across < 0) shortest = -shortest;
  const Mat3d rotation{longest, cross(shortest, longest), shortest};
  return {rotation, -(rotation * mean)};
}

template <class T>
Buffer<T> copied(Span<const T> items) {
  return mapped(items.size(), [=](size_t i) { return items[i]; });
}

// The triangles whose corners are all among these of `count` points, as indices into those.
Buffer<Triangle> renumbered(Span<const Triangle> triangles, Span<const std::int32_t> kept,
                            size_t count) {
  auto place = mapped(count, [](size_t) { return std::int32_t{-1}; });
  parallel_for(kept.size(), kItemsPerBlock, [&](size_t begin, size_t end) {
    for (size_t i = begin; i < end; ++i) place[kept[i]] = static_cast<std::int32_t>(i);
  });
  return joined_blocks(triangles.size(), [&](size_t begin, size_t end) {
    Buffer<Triangle> among(end - begin);
    Triangle* next = among.data();
    for (const auto& [a, b, c] : Span(triangles.data() + begin, end - begin)) {
      const Triangle own = *next = {place[a], place[b], place[c]};
      next += (own[0] | own[1] | own[2]) >= 0;
    }
    among.resize(next - among.data());
    return among;
  });
}

}  // namespace

Cloud::Cloud(Span<const Vec3f> points, Span<const Triangle> triangles, double unit,
             Span<const Color> colors)
    : scan_colors_(copied(colors)), unit_(unit) {
  take_points(points, triangles);
  take_triangles(triangles, points.size());
  fill_wide_triangles();
}

Cloud::Cloud(Span<const Vec3d> points, Span<const Triangle> triangles, double unit,
             Span<const Color> colors)
    : scan_colors_(copied(colors)), unit_(unit) {
  take_points(points, triangles);
  take_triangles(triangles, points.size());
  fill_wide_triangles();
}

template <class T>
void Cloud::take_points(Span<const Vec3<T>> points, Span<const Triangle> triangles) {
  parallel_for(triangles.size(), kItemsPerBlock, [&](size_t begin, size_t end) {
    check_triangles({&triangles[begin], end - begin}, points.size());
  });
  if (!scan_colors_.empty() && scan_colors_.size() != points.size()) {
    throw std::invalid_argument("each point needs one colour");
  }
  scan_indices_ = measured_points(points, triangles);
  if (scan_indices_.empty()) return;

  // Centred in double precision, since a scan may lie kilometres from its origin.
  const Vec3d center = medoid(points, scan_indices_);
  const auto centered = [center, unit = unit_](const Vec3<T>& point) {
    return ((point.template as<double>() - center) * unit).template as<float>();
  };
  if (scan_indices_.size() == points.size()) {
    points_ = mapped(points.size(), [=](size_t i) { return centered(points[i]); });
  } else {
    points_ = mapped(scan_indices_.size(),
                     [=, at = scan_indices_.data()](size_t i) { return centered(points[at[i]]); });
  }
  const auto in_range = [at = points_.data()](size_t i) {
    return squared_norm(at[i]) < kMaxRange * kMaxRange;
  };
  if (count_where(points_.size(), in_range) < points_.size()) {
    const Buffer<std::int32_t> kept = indices_where(points_.size(), in_range);
    points_ = points_at(points_, kept);
    scan_indices_ = mapped(kept.size(), [&](size_t i) { return scan_indices_[kept[i]]; });
  }
  if (points_.empty()) return;

  const Rigid3d onto_axes = principal_frame(points_);
  parallel_for(points_.size(), kItemsPerBlock, [&](size_t begin, size_t end) {
    const Rigid3f in_floats = onto_axes.as<float>();
    for (Vec3f& point : Span(&points_[begin], end - begin)) point = in_floats(point);
  });
  cloud_from_scan_ = onto_axes * Rigid3d{Mat3d::identity(), center * -unit_};
}

void Cloud::take_triangles(Span<const Triangle> triangles, size_t scan_size) {
  if (points_.size() == scan_size) {
    triangles_ = copied(triangles);
    return;
  }
  if (!triangles.empty()) triangles_ = renumbered(triangles, scan_indices_, scan_size);
}

void Cloud::fill_wide_triangles() {
  const size_t limit = points_.size() + kMaxAddedPoints;
  // Most fail this test, which costs least.
  const auto may_be_wide = [at = points_.data(), triangles = triangles_.data()](size_t t) {
    return squared_norm(at[triangles[t][1]] - at[triangles[t][0]]) >=
           kMinFilledSide * kMinFilledSide;
  };
  for (const std::int32_t t : indices_where(triangles_.size(), may_be_wide)) {
    const auto [a, b, c] = triangles_[t];
    const Vec3f corner = points_[a], u = points_[b] - corner, v = points_[c] - corner;
    const float first = squared_norm(u), second = squared_norm(v), third = squared_norm(u - v);
    const float least = std::min(std::min(first, second), third);
    if (!(least >= kMinFilledSide * kMinFilledSide)) continue;
    const float shortest = std::sqrt(least), longest = std::sqrt(std::max({first, second, third}));
    if (!(longest <= kMaxFilledSide)) continue;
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

Buffer<Color> Cloud::colors_at(Span<const std::int32_t> indices) const {
  return mapped(scan_colors_.empty() ? 0 : indices.size(), [&](size_t i) {
    const std::int32_t in_scan = scan_indices_[indices[i]];
    return in_scan == kAdded ? Color{} : scan_colors_[in_scan];
  });
}

Buffer<Triangle> Cloud::triangles_among(Span<const std::int32_t> indices) const {
  if (triangles_.empty()) return {};
  Buffer<Triangle> among = renumbered(triangles_, indices, points_.size());
  const size_t own =
      count_where(indices.size(), [&](size_t i) { return scan_indices_[indices[i]] != kAdded; });
  if (among.size() < kMinTrianglesPerPoint * own) among.clear();
  return among;
}

Buffer<std::int32_t> indices_in_box(Span<const Vec3f> points, const Rigid3f& pose,
                                    const Box<float>& box) {
  return indices_where(points.size(),
                       [=](size_t i) { return box.squared_distance(pose(points[i])) == 0; });
}

Buffer<Vec3f> points_at(Span<const Vec3f> points, Span<const std::int32_t> indices) {
  return mapped(indices.size(), [=](size_t i) { return points[indices[i]]; });
}

Buffer<Vec3f> transformed(Span<const Vec3f> points, const FacePose& pose) {
  return mapped(points.size(), [=](size_t i) { return pose(points[i]); });
}

}  // namespace nasion::face
