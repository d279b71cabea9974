// Iterative closest point: the rigid motion that lays a source cloud on a target.
//
// Point to point: Besl and McKay, "A method for registration of 3-D shapes", 1992.
// Point to plane: Chen and Medioni, "Object modelling by registration of multiple range images",
// 1992. Trimming: Chetverikov and others, "The trimmed iterative closest point algorithm", 2002.
#pragma once

#include "nasion/math/transform.h"
#include "nasion/spatial/nearest_tree.h"

namespace nasion {

enum class IcpMetric { kPointToPoint, kPointToPlane };

struct IcpTarget {
  const NearestTree<double>& tree;
  // For kPointToPlane, one a point. If empty, they are estimated where needed.
  Span<const Vec3d> normals = {};
};

struct IcpOptions {
  IcpMetric metric = IcpMetric::kPointToPoint;
  int max_iterations = 200;  // in all, those on samples included
  // Stop once a step moves the points by less than this fraction of their RMS radius: by default
  // about 0.01 mm on a face. Above 0, early steps use samples of the source and are lengthened; 0
  // gives the textbook iteration.
  double tolerance = 2e-4;
  // Pairs at least this far apart, in the points' unit, are dropped.
  double max_correspondence_distance = kInfinity<double>;
  double trim = 0;  // then this fraction of the rest is dropped, the farthest first
  Rigid3d initial;  // target from source
};

struct IcpResult {
  Rigid3d target_from_source;
  double rms;  // of the distances between paired points, after the last step
  size_t pairs;
  int iterations;
  bool converged;
};

// Throws FitError if too few points pair up, or the pairs don't fix the motion.
IcpResult icp(Span<const Vec3d> source, const IcpTarget& target, const IcpOptions& options = {});

}  // namespace nasion
