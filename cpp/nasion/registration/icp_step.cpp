#include "nasion/registration/icp_step.h"

#include "nasion/math/normal_equations.h"
#include "nasion/registration/kabsch.h"

namespace nasion {
namespace {

// A step that stands still. Sums are taken about one of the points, to keep their precision.
Step centered_step(Span<const Vec3d> source, Span<const Match> matches) {
  const Vec3d first = source[matches[0].source];
  Vec3d sum{};
  double squares = 0;
  for (const Match& match : matches) {
    const Vec3d offset = source[match.source] - first;
    sum += offset, squares += squared_norm(offset);
  }
  const double count = static_cast<double>(matches.size());
  const double variance = squares / count - squared_norm(sum / count);
  return {first + sum / count, variance > 0 ? std::sqrt(variance) : 0};
}

}  // namespace

Rigid3d Step::transform(double stretch) const {
  const Mat3d rotation = rotation_matrix(turn * stretch);
  return {rotation, center - rotation * center + shift * stretch};
}

Step point_to_point_step(Span<const Vec3d> source, Span<const TargetPoint> target,
                         Span<const Match> matches) {
  Step step = centered_step(source, matches);
  const Vec3d first = target[matches[0].target].point;
  Vec3d sum{};
  Mat3d covariance;  // centring one side is enough
  for (const Match& match : matches) {
    const Vec3d offset = target[match.target].point - first;
    sum += offset;
    covariance = covariance + Mat3d::outer(offset, source[match.source] - step.center);
  }
  step.shift = first - step.center + sum / static_cast<double>(matches.size());
  const std::optional<Mat3d> rotation = best_rotation(covariance);
  step.degenerate = !rotation;
  if (rotation) step.turn = rotation_vector(*rotation);
  return step;
}

Step point_to_plane_step(Span<const Vec3d> source, Span<const TargetPoint> target,
                         Span<const Vec3d> normals, Span<const Match> matches) {
  Step step = centered_step(source, matches);
  std::array<Vec6, 6> a{};
  Vec6 b{};
  for (const Match& match : matches) {
    const Vec3d &point = source[match.source], &normal = normals[match.target];
    // In units of the spread, so that turns and shifts weigh alike.
    const Vec3d torque = cross(point - step.center, normal) / step.spread;
    const Vec6 row{torque.x, torque.y, torque.z, normal.x, normal.y, normal.z};
    const double gap = dot(target[match.target].point - point, normal);
    for (int i = 0; i < 6; ++i) {
      for (int j = 0; j <= i; ++j) a[i][j] += row[i] * row[j];
      b[i] += row[i] * gap;
    }
  }
  if (const std::optional<Vec6> x = solve_normal_equations(a, b)) {
    step.turn = Vec3d{(*x)[0], (*x)[1], (*x)[2]} / step.spread;
    step.shift = {(*x)[3], (*x)[4], (*x)[5]};
    return step;
  }
  // From far off, all points may pair with a few; pulling them closer mends that.
  step = point_to_point_step(source, target, matches);
  step.degenerate = true;
  return step;
}

}  // namespace nasion
