#include "nasion/registration/detail/icp_step.h"

#include "nasion/math/normal_equations.h"
#include "nasion/registration/kabsch.h"

namespace nasion {
namespace {

// A step that stands still. Sums are taken about one of the points, to keep their precision.
IcpStep centered_step(Span<const Vec3d> source, Span<const Correspondence> correspondences) {
  const Vec3d first = source[correspondences[0].source];
  Vec3d sum{};
  double squares = 0;
  for (const Correspondence& pair : correspondences) {
    const Vec3d offset = source[pair.source] - first;
    sum += offset;
    squares += squared_norm(offset);
  }
  const double count = static_cast<double>(correspondences.size());
  const double variance = squares / count - squared_norm(sum / count);
  return {first + sum / count, variance > 0 ? std::sqrt(variance) : 0};
}

}  // namespace

Rigid3d IcpStep::transform(double step_scale) const {
  const Mat3d matrix = rotation_matrix(rotation * step_scale);
  return {matrix, center - matrix * center + translation * step_scale};
}

IcpStep point_to_point_step(Span<const Vec3d> source, Span<const TargetPoint> target,
                            Span<const Correspondence> correspondences) {
  IcpStep step = centered_step(source, correspondences);
  const Vec3d first = target[correspondences[0].target].point;
  Vec3d sum{};
  Mat3d covariance;  // centring one side is enough
  for (const Correspondence& pair : correspondences) {
    const Vec3d offset = target[pair.target].point - first;
    sum += offset;
    covariance = covariance + Mat3d::outer(offset, source[pair.source] - step.center);
  }
  step.translation = first - step.center + sum / static_cast<double>(correspondences.size());
  const std::optional<Mat3d> rotation = best_rotation(covariance);
  step.degenerate = !rotation;
  if (rotation) step.rotation = rotation_vector(*rotation);
  return step;
}

IcpStep point_to_plane_step(Span<const Vec3d> source, Span<const TargetPoint> target,
                            Span<const Vec3d> normals, Span<const Correspondence> correspondences) {
  IcpStep step = centered_step(source, correspondences);
  std::array<Vec6, 6> a{};
  Vec6 b{};
  for (const Correspondence& pair : correspondences) {
    const Vec3d &point = source[pair.source], &normal = normals[pair.target];
    // In units of the RMS radius, so that rotation and translation weigh alike.
    const Vec3d moment = cross(point - step.center, normal) / step.rms_radius;
    const Vec6 row{moment.x, moment.y, moment.z, normal.x, normal.y, normal.z};
    const double residual = dot(target[pair.target].point - point, normal);
    for (int i = 0; i < 6; ++i) {
      for (int j = 0; j <= i; ++j) a[i][j] += row[i] * row[j];
      b[i] += row[i] * residual;
    }
  }
  if (const std::optional<Vec6> x = solve_normal_equations(a, b)) {
    step.rotation = Vec3d{(*x)[0], (*x)[1], (*x)[2]} / step.rms_radius;
    step.translation = {(*x)[3], (*x)[4], (*x)[5]};
    return step;
  }
  // From far off, all points may pair with a few; pulling them closer mends that.
  step = point_to_point_step(source, target, correspondences);
  step.degenerate = true;
  return step;
}

}  // namespace nasion
