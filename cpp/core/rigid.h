// Rigid least squares: a rotation and a translation, never a scale or a reflection.
#pragma once

#include <optional>

#include "core/span.h"
#include "core/transform.h"

namespace nasion {

// The motion that brings each source point nearest to its target. `weights` is empty or holds one
// a pair; pairs with a hole are left out. Throws FitError if the pairs don't fix the motion.
Transform fit_rigid(Span<const Vec3d> source, Span<const Vec3d> target,
                    Span<const double> weights = {});

// The rotation R that maximises the sum of target . R source, given the sum of target source^T over
// centred pairs. None if one side lies on a line.
std::optional<Mat3> best_rotation(const Mat3& covariance);

// A rotation as its axis times its angle, and back.
Vec3d rotation_vector(const Mat3& rotation);
Mat3 rotation_matrix(const Vec3d& vector);

// Solves a x = b for a symmetric a, of which the lower triangle is read. None if a is singular.
using Vec6 = std::array<double, 6>;
std::optional<Vec6> solve_normal_equations(const std::array<Vec6, 6>& a, const Vec6& b);

}  // namespace nasion
