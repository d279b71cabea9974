// Iterative closest point: the rigid motion that lays a source cloud on a target.
#pragma once

#include "nasion/math/transform.h"
#include "nasion/spatial/nearest_tree.h"

namespace nasion {

enum class Metric { kPoint, kPlane };

struct IcpTarget {
  const NearestTree<double>& tree;
  Span<const Vec3d> normals =
      {};  // for kPlane, one a point; if empty, they are estimated where needed
};

struct IcpSettings {
  Metric metric = Metric::kPoint;
  int max_iterations = 200;
  // Stop once a step moves the points by less than this fraction of their spread. Above 0, early
  // steps use samples of the source and are lengthened; 0 gives the textbook iteration.
  double tolerance = 2e-4;
  double max_distance = kInfinity<double>;  // pairs at least this far apart are dropped
  double trim = 0;                          // and then this fraction of the rest, the farthest
  Rigid3d initial;
};

struct IcpResult {
  Rigid3d target_from_source;
  double rms;  // of the distances between paired points, after the last step
  size_t pairs;
  int iterations;
  bool converged;
};

// Throws FitError if too few points pair up, or the pairs don't fix the motion.
IcpResult icp(Span<const Vec3d> source, const IcpTarget& target, const IcpSettings& settings = {});

}  // namespace nasion
