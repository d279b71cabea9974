#pragma once

#include <vector>

#include "nasion/math/span.h"
#include "nasion/math/vec.h"

namespace nasion {

// The mean of the points in each occupied voxel of a grid, in the order in which they are met.
std::vector<Vec3f> voxel_downsample(Span<const Vec3f> points, float voxel_size);

}  // namespace nasion
