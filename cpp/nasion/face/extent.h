// How large a scan is, in whatever unit it has: the evidence for that unit.
#pragma once

#include "nasion/math/span.h"
#include "nasion/math/vec.h"

namespace nasion::face {

struct Extent {
  size_t count;            // of the points that aren't holes
  double width;            // of the ball about their middle that holds nine tenths of them
  double camera_distance;  // to the nearest surface, if they are a camera's pixels; else zero
};

Extent extent(Span<const Vec3f> points);
Extent extent(Span<const Vec3d> points);

}  // namespace nasion::face
