// The motion that one round of ICP makes, given its pairs.
#pragma once

#include <cstdint>
#include <optional>

#include "nasion/math/transform.h"
#include "nasion/spatial/nearest_tree.h"

namespace nasion {

using TargetPoint = NearestTree<double>::Entry;

struct Match {
  std::int32_t source, target;
};

// A turn about the paired source points' centre, then a shift.
struct Step {
  Vec3d center{};
  double spread = 0;  // those points' root mean square distance from it
  Vec3d turn{};       // axis times angle
  Vec3d shift{};
  bool degenerate = false;  // the pairs don't fix the motion, and this is one of many

  Rigid3d transform(double stretch = 1) const;
  // About how far the points move.
  double length() const { return std::sqrt(dot(*this, *this)); }
  friend double dot(const Step& a, const Step& b) {
    return dot(a.turn, b.turn) * a.spread * b.spread + dot(a.shift, b.shift);
  }
};

// Minimises the distances between paired points, exactly.
Step point_to_point_step(Span<const Vec3d> source, Span<const TargetPoint> target,
                         Span<const Match> matches);

// Minimises the distances to the target's tangent planes, to first order in the turn.
Step point_to_plane_step(Span<const Vec3d> source, Span<const TargetPoint> target,
                         Span<const Vec3d> normals, Span<const Match> matches);

}  // namespace nasion
