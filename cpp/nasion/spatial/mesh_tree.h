// Exact search for the closest point on a mesh's triangles.
#pragma once

#include <cstdint>

#include "nasion/math/buffer.h"
#include "nasion/spatial/bvh.h"

namespace nasion {

// One entry a query.
struct SurfacePoints {
  Buffer<Vec3d> points;
  Buffer<double> distances;
  Buffer<std::int64_t> triangles;
  Buffer<Vec3d> weights;  // of the triangle's corners
};

class MeshTree {
 public:
  // Copies the mesh, but for triangles that touch a hole. One without area counts as its edges.
  MeshTree(Span<const Vec3d> points, Span<const Triangle> triangles);

  // Refuses a query that is a hole, and any query if there is no triangle.
  SurfacePoints closest(Span<const Vec3d> queries) const;

  // The layout, for the search.
  struct Entry {
    Triangle corners;
    std::uint32_t index;
  };
  const Bvh<double>& bvh() const { return bvh_; }
  Span<const Vec3d> points() const { return points_; }
  Span<const Entry> entries() const { return entries_; }

 private:
  Bvh<double> bvh_;
  Buffer<Vec3d> points_;  // and a spare, so that a load of four numbers can start at each
  Buffer<Entry> entries_;
};

}  // namespace nasion
