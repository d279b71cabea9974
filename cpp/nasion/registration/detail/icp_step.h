// The motion that one round of ICP makes, given its pairs.
#pragma once

#include <cstdint>
#include <optional>

#include "nasion/math/transform.h"
#include "nasion/spatial/nearest_tree.h"

namespace nasion {

using TargetPoint = NearestTree<double>::Entry;

struct Correspondence {
  std::int32_t source, target;
};

// A rotation about the paired source points' centre, then a translation.
struct IcpStep {
  Vec3d center{};
  double rms_radius = 0;  // those points' root mean square distance from it
  Vec3d rotation{};       // axis times angle
  Vec3d translation{};
  bool degenerate = false;  // the pairs don't fix the motion, and this is one of many

  Rigid3d transform(double step_scale = 1) const;
  // About how far the points move.
  double length() const { return std::sqrt(dot(*this, *this)); }
  friend double dot(const IcpStep& a, const IcpStep& b) {
    return dot(a.rotation, b.rotation) * a.rms_radius * b.rms_radius +
           dot(a.translation, b.translation);
  }
};

// Minimises the distances between paired points, exactly.
IcpStep point_to_point_step(Span<const Vec3d> source, Span<const TargetPoint> target,
                            Span<const Correspondence> correspondences);

// Minimises the distances to the target's tangent planes, to first order in the rotation.
IcpStep point_to_plane_step(Span<const Vec3d> source, Span<const TargetPoint> target,
                            Span<const Vec3d> normals, Span<const Correspondence> correspondences);

}  // namespace nasion
