// Rigid least squares: a rotation and a translation, never a scale or a reflection.
//
// Kabsch, "A solution for the best rotation to relate two sets of vectors", 1976.
#pragma once

#include <optional>

#include "nasion/math/span.h"
#include "nasion/math/transform.h"

namespace nasion {

// The motion that brings each source point nearest to its target. `weights` is empty or holds one
// a pair; pairs with a hole are left out. Throws FitError if the pairs don't fix the motion.
Rigid3d fit_rigid(Span<const Vec3d> source, Span<const Vec3d> target,
                  Span<const double> weights = {});

// The rotation R that maximises the sum of target . R source, given the sum of target source^T over
// centred pairs. None if one side lies on a line.
std::optional<Mat3d> best_rotation(const Mat3d& covariance);

// A rotation as its axis times its angle, and back.
Vec3d rotation_vector(const Mat3d& rotation);
Mat3d rotation_matrix(const Vec3d& vector);

}  // namespace nasion
