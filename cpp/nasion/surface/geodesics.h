// Exact shortest paths on a mesh, by Chen and Han's windows with the filter of Xin and Wang,
// "Improving Chen and Han's algorithm on the discrete geodesic problem" (2009). The windows are
// taken in A* order, so only those about the path are ever made.
#pragma once

#include <cstdint>
#include <vector>

#include "nasion/math/span.h"
#include "nasion/math/vec.h"

namespace nasion {

struct MeshPoint {
  std::int32_t triangle;
  Vec3d weights;  // barycentric
};

class Geodesics {
 public:
  // Triangles that touch a hole are left out. A path crosses an edge only if it has two triangles,
  // wound either way.
  Geodesics(Span<const Vec3d> points, Span<const Triangle> triangles);

  // The path's ends, and where it crosses edges and vertices between. Empty if there is none.
  std::vector<Vec3d> shortest_path(const MeshPoint& from, const MeshPoint& to) const;

 private:
  class Search;

  Span<const std::int32_t> corners_of(std::int32_t vertex) const;
  bool may_bend_at(std::int32_t vertex) const;
  Vec3d position(const MeshPoint& point) const;

  std::vector<Vec3d> points_;
  std::vector<Triangle> triangles_;
  // A corner is 3 * triangle + its place there, and also stands for the side that faces it.
  std::vector<std::int32_t> corners_, first_corner_;  // of each vertex in turn
  std::vector<std::int32_t> across_;                  // the corner beyond each corner's side, or -1
};

}  // namespace nasion
