// Of nested surfaces, as CT and MRI give, the outermost.
#pragma once

#include <cstdint>
#include <vector>

#include "nasion/face/options.h"
#include "nasion/math/buffer.h"
#include "nasion/math/span.h"
#include "nasion/math/vec.h"

namespace nasion::face {

// How far a head's points reach in each direction from its middle: a z-buffer on a cube.
class OuterLayer {
 public:
  OuterLayer(Span<const Vec3f> points, const Vec3f& center, float size,
             const LayerOptions& options);

  // Whether there is more surface under the outermost in most directions.
  bool is_nested() const { return nested_; }
  // If so, the indices of those of any points that don't lie under it.
  Buffer<std::int32_t> outermost(Span<const Vec3f> points) const;

 private:
  // Each point's cell, and its distance from the middle.
  struct Rays {
    std::vector<std::int32_t> cells;
    std::vector<float> lengths;
  };

  Rays rays_of(Span<const Vec3f> points) const;
  // Fills `floor_`, and returns how many cells have a point, and how many one under that.
  std::pair<size_t, size_t> find_floors(const Rays& rays);
  void find_tangent_planes(Span<const Vec3f> points, const Rays& rays);
  // The cells above, below, left and right of one; itself in place of any that is empty.
  std::array<size_t, 4> neighbors(size_t cell) const;

  Vec3f center_;
  int side_ = 0;                 // cells along an edge of the cube
  std::vector<float> farthest_;  // of each cell; 0 if it is empty
  std::vector<float> floor_;     // of each cell: the least distance that is still the outer layer's
  // Of each cell: its farthest point, from the middle, and the layer's normal there, or else zero.
  std::vector<Vec3f> tops_, normals_;
  float min_gap_;
  bool nested_ = false;
};

}  // namespace nasion::face
