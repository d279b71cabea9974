#include "nasion/spatial/voxel_downsample.h"

#include "nasion/math/interrupt.h"
#include "nasion/spatial/voxel_hash.h"

namespace nasion {

std::vector<Vec3f> voxel_downsample(Span<const Vec3f> points, float voxel_size) {
  constexpr size_t kUsualVoxels = 16384;  // a head's; the table grows if there are more
  VoxelHash voxels(voxel_size, std::min(points.size(), kUsualVoxels));
  // In two passes, since the first then runs on vectors.
  std::vector<VoxelHash::Key> voxel_of(points.size());
  for (size_t i = 0; i < points.size(); ++i) voxel_of[i] = voxels.key(points[i]);
  for (size_t i = 0; i < points.size(); ++i) {
    checkpoint_at(i);
    voxel_of[i] = voxels.add(voxel_of[i]);
  }

  std::vector<Vec3f> means(voxels.size());
  std::vector<float> counts(voxels.size());
  for (size_t i = 0; i < points.size(); ++i) {
    means[voxel_of[i]] += points[i];
    ++counts[voxel_of[i]];
  }
  for (size_t i = 0; i < means.size(); ++i) means[i] = means[i] / counts[i];
  return means;
}

}  // namespace nasion
