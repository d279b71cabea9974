// The surface of a bare point cloud: near each query, a quadric fitted to the points around.
//
// Moving least squares: Alexa, Behr, Cohen-Or, Fleishman, Levin and Silva, "Computing and rendering
// point set surfaces", 2003.
#pragma once

#include <cstdint>
#include <vector>

#include "nasion/spatial/bvh.h"

namespace nasion {

struct SurfaceReading {
  Vec3f point;     // on the quadric, closest to the query
  Vec3f normal;    // on the side of the query's normal
  float variance;  // of the point's height, for unit noise on the cloud
  float overhang;  // from the point to the centroid of the points used, in radii
};

struct SurfaceReadings {
  std::vector<SurfaceReading> readings;  // NaN where there is no nearest point
  std::vector<std::int32_t> nearest;     // the cloud's point nearest each query, or -1
};

class LocalSurface {
 public:
  // Each fit uses the points in an ellipsoid: `radius` across the normal, and `depth` along it.
  LocalSurface(Span<const Vec3f> points, float radius, float depth);

  // The unit normals need only be within about 45 degrees of the surface's.
  SurfaceReadings read(Span<const Vec3f> queries, Span<const Vec3f> normals,
                       float max_distance) const;

 private:
  Bvh<float> bvh_;
  std::vector<Vec3f> points_;  // in the tree's order
  std::vector<MortonKey> order_;
  float radius_, depth_;
};

}  // namespace nasion
