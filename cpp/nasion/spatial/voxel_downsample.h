#pragma once

#include "nasion/math/buffer.h"
#include "nasion/math/span.h"
#include "nasion/math/vec.h"

namespace nasion {

// The mean of the points in each occupied voxel of a grid. Neighbours mostly come together.
Buffer<Vec3f> voxel_downsample(Span<const Vec3f> points, float voxel_size);

}  // namespace nasion
