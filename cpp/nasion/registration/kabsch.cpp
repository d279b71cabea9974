#include "nasion/registration/kabsch.h"

#include <Eigen/Geometry>
#include <Eigen/SVD>

#include "nasion/math/errors.h"
#include "nasion/math/pairs.h"

namespace nasion {
namespace {

// Below this ratio of two variances, the smaller is rounding error.
constexpr double kSingular = 1e-11;

Eigen::Matrix3d to_eigen(const Mat3d& m) {
  return Eigen::Matrix3d{{m.x.x, m.x.y, m.x.z}, {m.y.x, m.y.y, m.y.z}, {m.z.x, m.z.y, m.z.z}};
}

Mat3d from_eigen(const Eigen::Matrix3d& m) {
  return {{m(0, 0), m(0, 1), m(0, 2)}, {m(1, 0), m(1, 1), m(1, 2)}, {m(2, 0), m(2, 1), m(2, 2)}};
}

}  // namespace

Rigid3d fit_rigid(Span<const Vec3d> source, Span<const Vec3d> target, Span<const double> weights) {
  const std::vector<WeightedPair> pairs = usable_pairs(source, target, weights);
  if (pairs.size() < 3) {
    throw FitError("too few pairs: a rigid fit needs 3, and has " + std::to_string(pairs.size()));
  }
  // Summed about the first point, so that equal points have exactly their own mean.
  const auto mean = [&](Span<const Vec3d> points) {
    const Vec3d first = points[pairs[0].index];
    Vec3d sum{};
    double total = 0;
    for (const auto [i, weight] : pairs) {
      sum += (points[i] - first) * weight;
      total += weight;
    }
    return first + sum / total;
  };
  const Vec3d source_mean = mean(source), target_mean = mean(target);
  Mat3d covariance;
  for (const auto [i, weight] : pairs) {
    covariance =
        covariance + Mat3d::outer((target[i] - target_mean) * weight, source[i] - source_mean);
  }
  const std::optional<Mat3d> rotation = best_rotation(covariance);
  if (!rotation) throw FitError("the fit is degenerate: points on a line don't fix a rotation");
  return {*rotation, target_mean - *rotation * source_mean};
}

std::optional<Mat3d> best_rotation(const Mat3d& covariance) {
  const Eigen::JacobiSVD<Eigen::Matrix3d, Eigen::ComputeFullU | Eigen::ComputeFullV> svd(
      to_eigen(covariance));
  if (svd.info() != Eigen::Success) return std::nullopt;
  if (!(svd.singularValues()[1] > kSingular * svd.singularValues()[0])) return std::nullopt;
  // With each third axis the cross product of the other two, neither frame is a mirror image.
  const auto axes = [](const Eigen::Matrix3d& columns) {
    const Mat3d rows = from_eigen(columns).transposed();
    return Mat3d{rows.x, rows.y, cross(rows.x, rows.y)};
  };
  return axes(svd.matrixU()).transposed() * axes(svd.matrixV());
}

Vec3d rotation_vector(const Mat3d& rotation) {
  const Eigen::AngleAxisd angle_axis(to_eigen(rotation));
  return Vec3d{angle_axis.axis().x(), angle_axis.axis().y(), angle_axis.axis().z()} *
         angle_axis.angle();
}

Mat3d rotation_matrix(const Vec3d& vector) {
  const Vec3d axis = normalized(vector);
  return from_eigen(
      Eigen::AngleAxisd(norm(vector), Eigen::Vector3d(axis.x, axis.y, axis.z)).toRotationMatrix());
}

}  // namespace nasion
