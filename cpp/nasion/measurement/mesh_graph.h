// Values on a mesh's vertices: smoothing them, and finding and growing patches, along its edges.
#pragma once

#include <cstdint>
#include <vector>

#include "nasion/math/span.h"
#include "nasion/math/vec.h"

namespace nasion::measurement {

class MeshGraph {
 public:
  using Mask = Span<const std::uint8_t>;

  MeshGraph(Span<const Vec3f> points, Span<const Triangle> triangles);

  size_t size() const { return starts_.size() - 1; }

  // Each round gives a vertex the mean of itself and its neighbours. NaN stays, and doesn't count.
  std::vector<float> smoothed(Span<const float> values, int rounds) const;

  // The largest difference from a neighbour, over the edge's length; 0 where there is none.
  std::vector<float> slopes(Span<const float> values) const;

  // Along edges from the nearest source, through passable vertices; infinite beyond the limit.
  // Dijkstra, "A note on two problems in connexion with graphs", 1959.
  std::vector<float> distances(Mask sources, Mask passable, float limit) const;

  // For each vertex, the summit of its hill; -1 where the height is NaN. Two hills are one if the
  // pass between them is above `min_pass` times the lower summit, so 0 gives the connected parts
  // of positive heights. Edelsbrunner, Letscher and Zomorodian, "Topological persistence and
  // simplification", 2002.
  std::vector<std::int32_t> summits(Span<const float> heights, float min_pass) const;

 private:
  struct Link {
    std::int32_t to;
    float length;
  };
  Span<const Link> links(size_t vertex) const {
    return {links_.data() + starts_[vertex], starts_[vertex + 1] - starts_[vertex]};
  }
  void check_size(size_t count) const;

  std::vector<size_t> starts_;
  std::vector<Link> links_;
};

}  // namespace nasion::measurement
