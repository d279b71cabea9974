#include "nasion/face/extent.h"

#include "nasion/face/measured_points.h"

namespace nasion::face {
namespace {

// A camera's pixels follow each other at one steady angle from the origin, whatever their depth.
template <class T, class Indices>
double camera_distance(Span<const Vec3<T>> points, const Indices& indices) {
  constexpr size_t kPicks = 200;
  constexpr double kSteady = 0.15;  // of the median step; a lens's distortion changes it less
  if (indices.size() <= kPicks) return 0;
  std::array<double, kPicks> steps, depths;
  for (size_t i = 0; i < kPicks; ++i) {
    // By the golden ratio, since even strides could all meet the end of a row.
    const auto at = static_cast<size_t>(std::fmod(i * 0.6180339887, 1) * (indices.size() - 1));
    const Vec3d a = points[indices[at]].template as<double>();
    const Vec3d b = points[indices[at + 1]].template as<double>();
    steps[i] = norm(b / b.z - a / a.z);
    depths[i] = std::abs(a.z);
    if (!std::isfinite(steps[i])) return 0;
  }
  std::sort(steps.begin(), steps.end());
  std::sort(depths.begin(), depths.end());
  const double median = steps[kPicks / 2];
  // Steps over a hole or a row's end are longer, so the last quarter is let off.
  constexpr size_t kShortStep = kPicks / 20, kLongStep = kPicks * 3 / 4;
  const bool steady =
      steps[kShortStep] > (1 - kSteady) * median && steps[kLongStep] < (1 + kSteady) * median;
  // Any even grid passes that test if it is flat.
  constexpr double kMinDepthRatio = 1.5;
  // Ranks of depth, short of the ends, where flying pixels lie.
  constexpr size_t kNear = kPicks / 50, kFar = kPicks * 9 / 10;
  const double near = depths[kNear], far = depths[kFar];
  return steady && far > kMinDepthRatio * near ? near : 0;
}

template <class T, class Indices>
Extent measure_extent(Span<const Vec3<T>> points, const Indices& indices) {
  if (indices.size() == 0) return {0, 0, 0};
  const Vec3d center = medoid(points, indices);
  constexpr size_t kPicks = 400;  // they give the width within a few per cent
  std::array<double, kPicks> distances;
  for (size_t i = 0; i < distances.size(); ++i) {
    const Vec3<T>& pick = points[indices[i * indices.size() / distances.size()]];
    distances[i] = norm(pick.template as<double>() - center);
  }
  const auto rim = distances.begin() + distances.size() * 9 / 10;
  std::nth_element(distances.begin(), rim, distances.end());
  return {indices.size(), 2 * *rim, camera_distance(points, indices)};
}

// Stands for a list of every index.
struct Every {
  size_t count;

  size_t size() const { return count; }
  size_t operator[](size_t i) const { return i; }
};

template <class T>
Extent measure_extent(Span<const Vec3<T>> points) {
  const auto is_measured = [points](size_t i) { return is_measurement(points[i]); };
  return count_where(points.size(), is_measured) == points.size()
             ? measure_extent(points, Every{points.size()})
             : measure_extent(points, indices_where(points.size(), is_measured));
}

}  // namespace

Extent extent(Span<const Vec3f> points) { return measure_extent(points); }
Extent extent(Span<const Vec3d> points) { return measure_extent(points); }

}  // namespace nasion::face
