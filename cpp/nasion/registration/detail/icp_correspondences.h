#pragma once

#include <vector>

#include "nasion/registration/detail/icp_step.h"
#include "nasion/registration/icp.h"
#include "nasion/spatial/detail/nearest_tracker.h"

namespace nasion {

// Pairs a sample of the source with the target, pose after pose.
class CorrespondenceSearch {
 public:
  // `sample` names source points, in Morton order.
  CorrespondenceSearch(Span<const Vec3d> source, Span<const MortonKey> sample,
                       const IcpTarget& target, const IcpOptions& options);

  // `expected_motion` is about how far the next pose will move the points.
  void update(const Rigid3d& pose, double expected_motion);

  Span<const Vec3d> transformed() const { return transformed_; }
  Span<const Correspondence> correspondences() const {
    return correspondences_;
  }  // of `transformed` and the tree's entries
  double rms() const;

 private:
  void trim();

  double trim_;
  NearestTracker tracker_;
  std::vector<Vec3d> points_, transformed_;
  std::vector<Neighbor<double>> neighbors_;
  std::vector<Correspondence> correspondences_;
};

}  // namespace nasion
