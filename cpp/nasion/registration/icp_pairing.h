#pragma once

#include <vector>

#include "nasion/registration/icp.h"
#include "nasion/registration/icp_step.h"
#include "nasion/spatial/nearest_tracker.h"

namespace nasion {

// Pairs a sample of the source with the target, pose after pose.
class Pairing {
 public:
  // `sample` names source points, in Morton order.
  Pairing(Span<const Vec3d> source, Span<const MortonKey> sample, const IcpTarget& target,
          const IcpSettings& settings);

  // `pace` is about how far the next pose will move the points.
  void update(const Rigid3d& pose, double pace);

  Span<const Vec3d> moved() const { return moved_; }
  Span<const Match> matches() const { return matches_; }  // of `moved` and the tree's entries
  double rms() const;

 private:
  void trim();

  double trim_;
  NearestTracker tracker_;
  std::vector<Vec3d> points_, moved_;
  std::vector<Neighbor<double>> neighbors_;
  std::vector<Match> matches_;
};

}  // namespace nasion
