// Numbers the voxels that some points occupy. Only bricks of 4 x 4 x 4 voxels are hashed, so a
// lookup seldom meets anything new, and its branches are foreseen. A brick has a bit for each
// voxel, and counting bits numbers them.
#pragma once

#include <cstdint>
#include <vector>

#include "nasion/math/buffer.h"
#include "nasion/math/span.h"
#include "nasion/spatial/voxel_hash.h"

namespace nasion {

class VoxelGrid {
 public:
  VoxelGrid(Span<const Vec3f> points, float voxel_size);

  size_t size() const { return size_; }
  // Each point's voxel. Bricks come in the order in which they are met.
  const Buffer<std::int32_t>& of_point() const { return of_point_; }

  // The occupied ones among this place's voxel and the 26 about it.
  struct Neighbors {
    std::int32_t voxels[27];
    size_t count = 0;

    const std::int32_t* begin() const { return voxels; }
    const std::int32_t* end() const { return voxels + count; }
  };
  Neighbors around(const Vec3f& place) const;

 private:
  using Key = VoxelHash::Key;
  struct Brick {
    Key key;
    std::uint64_t voxels;
    std::int32_t first;

    std::int32_t number(std::uint64_t voxel) const;
  };

  VoxelHash hash_;
  std::vector<Brick> bricks_;
  Buffer<std::int32_t> of_point_;
  size_t size_ = 0;
};

}  // namespace nasion
