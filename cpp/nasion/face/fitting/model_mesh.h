// The model's mesh at one level of detail: what lies over each vertex, and smoothing along it.
#pragma once

#include <vector>

#include "nasion/face/fitting/vertex_search.h"
#include "nasion/math/span.h"
#include "nasion/math/vec.h"

namespace nasion::face {

// For each of a scan's points, the vertex that it lies over (-1 if none) and, if there is
// one, its height above it.
struct Overlay {
  std::vector<Vec3f> normals;  // of the vertices
  Buffer<std::int32_t> vertex;
  Buffer<float> height;
};

class ModelMesh {
 public:
  ModelMesh(Span<const Vec3f> vertices, Span<const Triangle> triangles);

  size_t size() const { return areas_.size(); }
  const std::vector<float>& areas() const { return areas_; }

  // Lays the points over these positions of the vertices, as far as `max_distance` from them.
  // They should come in `patch_order`.
  Overlay overlay(Span<const Vec3f> vertices, Span<const Vec3f> points, float max_distance) const;
  // The same, for points in any order.
  Overlay overlay_unordered(Span<const Vec3f> vertices, Span<const Vec3f> points,
                            float max_distance) const;

  // Replaces each vertex's row of `values` by the mean over it and its neighbours, `rounds` times.
  void smooth(Span<float> values, int rounds) const;
  // The same, for rows that are structs of floats.
  template <class Row>
  void smooth_rows(std::vector<Row>& rows, int rounds) const {
    smooth({reinterpret_cast<float*>(rows.data()), rows.size() * (sizeof(Row) / sizeof(float))},
           rounds);
  }

  // Fills in the rows that aren't `known` from those that are, as far as `rounds` of smoothing
  // reach.
  void spread(std::vector<Vec3f>& rows, Span<const std::uint8_t> known, int rounds) const;

 private:
  std::vector<Vec3f> normals(Span<const Vec3f> vertices) const;
  // Writes each point's result at place(its index).
  template <class Place>
  void lay(Span<const Vec3f> vertices, Span<const Vec3f> points, float max_distance,
           const Place& place, Overlay& overlay) const;

  static constexpr size_t kRing = 8;  // a vertex and its neighbours, of which few have over seven
  std::vector<Triangle> triangles_;
  std::vector<float> areas_;
  std::vector<std::array<std::int32_t, kRing>> rings_;  // filled up with the vertex itself
  VertexSearch search_;
};

}  // namespace nasion::face
