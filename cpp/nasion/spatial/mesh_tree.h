// Exact search for the closest point on a mesh's triangles.
#pragma once

#include <cstdint>
#include <vector>

#include "nasion/spatial/bvh.h"

namespace nasion {

// One entry a query.
struct SurfacePoints {
  std::vector<Vec3d> points;
  std::vector<double> distances;
  std::vector<std::int64_t> triangles;
  std::vector<Vec3d> weights;  // of the triangle's corners
};

class MeshTree {
 public:
  // Copies the mesh, but for triangles that touch a hole. One without area counts as its edges.
  MeshTree(Span<const Vec3d> points, Span<const Triangle> triangles);

  // Refuses a query that is a hole, and any query if there is no triangle.
  SurfacePoints closest(Span<const Vec3d> queries) const;

 private:
  struct Entry {
    Triangle corners;
    std::uint32_t index;
  };
  Bvh<double> bvh_;
  std::vector<Vec3d> points_;
  std::vector<Entry> entries_;
};

}  // namespace nasion
