#pragma once

#include <vector>

#include "nasion/registration/detail/icp_step.h"
#include "nasion/registration/icp.h"

namespace nasion {

// The target's unit normals, each found when its point is first paired.
class TargetNormals {
 public:
  // With `by_patch`, points in a flat patch of a dense target share its normal, which saves most of
  // the fitting.
  TargetNormals(const IcpTarget& target, bool by_patch);

  // One for each of the tree's entries; those of the matched points are set.
  Span<const Vec3d> for_targets_of(Span<const Correspondence> correspondences);

 private:
  const IcpTarget& target_;
  std::vector<Vec3d> normals_;
  std::vector<char> known_;
};

}  // namespace nasion
