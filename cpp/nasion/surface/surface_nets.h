// A mesh from signed distances on a grid.
//
// Gibson, "Constrained elastic surface nets" (1998), without its relaxation: a vertex in each cell
// that the surface crosses, and a quad across each crossed edge. The vertex starts at the mean of
// the crossings, which lies inside a convex surface, and steps onto the interpolated one.
#pragma once

#include <vector>

#include "nasion/math/vec.h"

namespace nasion {

// Values at the points origin + spacing × (x, y, z), with x running fastest.
struct Grid {
  Vec3f origin;
  float spacing;
  Vec3<int> shape;

  size_t size() const { return static_cast<size_t>(shape.x) * shape.y * shape.z; }
  std::array<size_t, 3> strides() const {
    return {1, static_cast<size_t>(shape.x), static_cast<size_t>(shape.x) * shape.y};
  }
  Vec3<size_t> coordinates(size_t index) const {
    return {index % shape.x, index / shape.x % shape.y, index / strides()[2]};
  }
  Vec3f point(size_t index) const { return origin + coordinates(index).as<float>() * spacing; }
};

struct TriangleMesh {
  std::vector<Vec3f> points;
  std::vector<Triangle> triangles;  // anticlockwise from outside
};

// Distances are positive outside, and NaN where unknown, which leaves a hole.
TriangleMesh surface_nets(const Grid& grid, const std::vector<float>& distances);

}  // namespace nasion
