// A mesh or a cloud as evenly spread points, so that two scans are read alike however each was
// sampled.
#pragma once

#include <vector>

#include "nasion/math/buffer.h"
#include "nasion/math/span.h"
#include "nasion/math/transform.h"

namespace nasion::measurement {

struct EvenCloudOptions {
  Vec3f center;    // of the ball that is kept
  float radius;    // of that ball
  float spacing;   // of the voxels whose points are merged, and of the points that fill triangles
  float max_side;  // a triangle with a longer side spans a hole, and is not filled
};

// `frame_from_scan` may also scale, and the options are in its frame. Holes are left out, and so
// are a mesh's spikes. `triangles` is empty for a cloud.
Buffer<Vec3f> even_cloud(Span<const Vec3d> points, Span<const Triangle> triangles,
                         const Rigid3d& frame_from_scan, const EvenCloudOptions& options);

}  // namespace nasion::measurement
