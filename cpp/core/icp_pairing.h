#pragma once

#include <vector>

#include "core/icp.h"
#include "core/icp_step.h"

namespace nasion {

// Pairs a sample of the source with the target, pose after pose.
class Pairing {
 public:
  // `sample` names source points, in Morton order.
  Pairing(Span<const Vec3d> source, Span<const MortonKey> sample, const IcpTarget& target,
          const IcpSettings& settings);

  void update(const Transform& pose);

  Span<const Vec3d> moved() const { return moved_; }
  Span<const Match> matches() const { return matches_; }  // of `moved` and the target's points
  double rms() const { return std::sqrt(squares_ / static_cast<double>(matches_.size())); }

 private:
  void trim();

  const IcpTarget& target_;
  const IcpSettings& settings_;
  std::vector<Vec3d> points_, moved_;
  std::vector<MortonKey> order_;
  std::vector<Neighbor<double>> neighbors_;
  std::vector<Match> matches_;
  double squares_ = 0;
};

}  // namespace nasion
