// Of nested surfaces, as CT and MRI give, the outermost.
#pragma once

#include <cstdint>
#include <vector>

#include "nasion/face/options.h"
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
  // The indices of those of any points that don't lie under it.
  std::vector<std::int32_t> outermost(Span<const Vec3f> points) const;

 private:
  size_t cell_of(const Vec3f& ray) const;
  // Fills `floor_`, and returns the mean number of points in a cell that has any.
  float find_farthest(Span<const Vec3f> points, std::vector<float>& nearest);
  void fit_to_neighbors();

  Vec3f center_;
  int side_ = 0;              // cells along an edge of the cube
  std::vector<float> floor_;  // of each cell: the least distance that is still the outer layer's
  // Of each cell: its farthest point, from the middle, and the layer's normal there, or else zero.
  std::vector<Vec3f> tops_, normals_;
  float min_gap_;
  bool nested_ = false;
};

}  // namespace nasion::face
