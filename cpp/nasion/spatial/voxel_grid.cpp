#include "nasion/spatial/voxel_grid.h"

#include <bitset>

#include "nasion/math/blockwise.h"

namespace nasion {
namespace {

using Key = VoxelHash::Key;
constexpr int kAxisBits = 21;  // of a key
constexpr Key kWithinBrick = 3 | Key{3} << kAxisBits | Key{3} << 2 * kAxisBits;
constexpr size_t kUsualBricks = 2048;  // a head's or a room's; the table grows if there are more
constexpr size_t kKeysAtOnce = 1024;   // they are worked out on vectors, and stay in the cache

size_t count_bits(std::uint64_t bits) { return std::bitset<64>(bits).count(); }

template <class Brick>
size_t occupy(VoxelHash& hash, std::vector<Brick>& bricks, Key key, std::uint64_t voxels) {
  const auto number = static_cast<size_t>(hash.add(key));
  if (number == bricks.size()) bricks.push_back({key, 0, 0});
  bricks[number].voxels |= voxels;
  return number;
}

// Along one axis, the one or two bricks that three voxels lie in, and their bits in each.
struct Reach {
  Key keys[2];
  std::uint64_t voxels[2]{};
  int count = 0;

  Reach(Key key, int axis) {
    constexpr std::uint64_t kFirstLayers[] = {0x1111111111111111, 0x000F000F000F000F, 0xFFFF};
    const Key middle = key >> axis * kAxisBits & ((Key{1} << kAxisBits) - 1);
    for (Key place = middle - 1; place <= middle + 1; ++place) {
      count += place == middle - 1 || place % 4 == 0;
      keys[count - 1] = place / 4 * 4 << axis * kAxisBits;
      voxels[count - 1] |= kFirstLayers[axis] << (place % 4 << 2 * axis);
    }
  }
};

}  // namespace

std::int32_t VoxelGrid::Brick::number(std::uint64_t voxel) const {
  return first + static_cast<std::int32_t>(count_bits(voxels & (voxel - 1)));
}

// Each block of points finds its own bricks, and notes a point's as that number and its bit.
VoxelGrid::VoxelGrid(Span<const Vec3f> points, float voxel_size)
    : hash_(voxel_size, std::min(points.size(), kUsualBricks)), of_point_(points.size()) {
  auto parts = by_blocks(points.size(), [&](size_t begin, size_t end) {
    VoxelHash hash = hash_;
    std::vector<Brick> bricks;
    for (size_t first = begin; first < end; first += kKeysAtOnce) {
      Key keys[kKeysAtOnce];
      std::int32_t* places = &of_point_[first];
      const size_t count = std::min(kKeysAtOnce, end - first);
      for (size_t i = 0; i < count; ++i) keys[i] = hash.key(points[first + i]);
      for (size_t i = 0; i < count; ++i) {
        const Key key = keys[i];
        places[i] = (key & 3) | (key >> (kAxisBits - 2) & 12) | (key >> (2 * kAxisBits - 4) & 48);
        keys[i] &= ~kWithinBrick;
      }
      for (size_t i = 0; i < count; ++i) {
        places[i] |= occupy(hash, bricks, keys[i], std::uint64_t{1} << places[i]) << 6;
      }
    }
    return bricks;
  });
  for (std::vector<Brick>& part : parts) {
    for (Brick& own : part)
      own.first = static_cast<std::int32_t>(occupy(hash_, bricks_, own.key, own.voxels));
  }
  for (Brick& brick : bricks_) {
    brick.first = static_cast<std::int32_t>(size_);
    size_ += count_bits(brick.voxels);
  }
  parallel_for(points.size(), kItemsPerBlock, [&](size_t begin, size_t end) {
    std::vector<Brick>& part = parts[begin / kItemsPerBlock];
    for (Brick& own : part) own = bricks_[own.first];
    const Brick* bricks = part.data();
    for (std::int32_t& place : Span(&of_point_[begin], end - begin)) {
      place = bricks[place >> 6].number(std::uint64_t{1} << (place & 63));
    }
  });
}

VoxelGrid::Neighbors VoxelGrid::around(const Vec3f& place) const {
  const Key key = hash_.key(place);
  const Reach x(key, 0), y(key, 1), z(key, 2);
  Neighbors neighbors;
  for (int k = 0; k < z.count; ++k) {
    for (int j = 0; j < y.count; ++j) {
      for (int i = 0; i < x.count; ++i) {
        const std::int32_t number = hash_.find(x.keys[i] | y.keys[j] | z.keys[k]);
        if (number < 0) continue;
        const Brick& brick = bricks_[number];
        std::uint64_t rest = brick.voxels & x.voxels[i] & y.voxels[j] & z.voxels[k];
        for (; rest; rest &= rest - 1)
          neighbors.voxels[neighbors.count++] = brick.number(rest & ~(rest - 1));
      }
    }
  }
  return neighbors;
}

}  // namespace nasion
