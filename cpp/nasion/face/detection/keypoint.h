// Places that may be a nose tip or an inner eye corner.
#pragma once

#include <vector>

#include "nasion/face/options.h"
#include "nasion/math/span.h"
#include "nasion/math/vec.h"

namespace nasion::face {

struct Keypoint {
  Vec3f point, axis;  // the axis leaves the surface
};

// The deepest point of each cluster of high concave mean curvature at an eye's distance from the
// nose, on a range grid that looks along the nose's axis.
std::vector<Keypoint> find_concavities(Span<const Vec3f> points, const Keypoint& nose,
                                       const KeypointOptions& options);

}  // namespace nasion::face
