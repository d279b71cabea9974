// A mesh or a cloud as evenly spaced points, so that later steps need not know which it was.
#pragma once

#include <vector>

#include "nasion/math/box.h"
#include "nasion/math/color.h"
#include "nasion/math/span.h"

namespace nasion {

struct ColoredPoints {
  std::vector<Vec3f> points;
  std::vector<Vec3f> colors;  // none, if the surface has none
};

// The mean of the surface in each voxel of the box that it passes through. Triangles with a side of
// over `max_side` span a hole, and only their corners count. `triangles` and `colors` may be empty.
ColoredPoints resample(Span<const Vec3f> points, Span<const Triangle> triangles,
                       Span<const Color> colors, const Box<float>& box, float voxel_size,
                       float max_side);

}  // namespace nasion
