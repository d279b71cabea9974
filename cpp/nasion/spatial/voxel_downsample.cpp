#include "nasion/spatial/voxel_downsample.h"

#include "nasion/math/blockwise.h"
#include "nasion/math/lanes.h"
#include "nasion/spatial/voxel_grid.h"

namespace nasion {

Buffer<Vec3f> voxel_downsample(Span<const Vec3f> points, float voxel_size) {
  const VoxelGrid grid(points, voxel_size);
  const auto sums = summed_blocks(points.size(), grid.size(), Four(0),
                                  [=, voxels = grid.of_point().data()](size_t i, Four* own) {
                                    own[voxels[i]] +=
                                        Four(points[i].x, points[i].y, points[i].z, 1);
                                  });
  return mapped(sums.size(), [at = reinterpret_cast<const float*>(sums.data())](size_t i) {
    return Vec3f{at[4 * i], at[4 * i + 1], at[4 * i + 2]} / at[4 * i + 3];
  });
}

}  // namespace nasion
