#include "nasion/spatial/mesh_tree.h"

#include "nasion/math/mesh.h"
#include "nasion/math/quad.h"
#include "nasion/spatial/detail/triangle_search.h"

namespace nasion {

MeshTree::MeshTree(Span<const Vec3d> points, Span<const Triangle> triangles)
    : points_(points.size() + 1) {
  check_triangles(triangles, points.size());
  parallel_for(points.size(), kItemsPerThread, [&](size_t begin, size_t end) {
    for (size_t i = begin; i < end; ++i)
      points_[i] = is_hole(points[i]) ? Vec3d{kInfinity<double>, 0, 0} : points[i];
  });
  points_.back() = {};
  Buffer<Vec3d> centers(triangles.size());
  parallel_for(triangles.size(), kItemsPerThread, [&](size_t begin, size_t end) {
    for (size_t i = begin; i < end; ++i) {
      const auto& [a, b, c] = triangles[i];
      centers[i] = (points_[a] + points_[b] + points_[c]) / 3;
    }
  });
  const std::vector<MortonKey> order = bvh_.partition(centers, TriangleSearch::kLeafSize);
  centers = Buffer<Vec3d>();
  entries_.resize(order.size());
  bvh_.refit([&](std::uint32_t first, std::uint32_t end) {
    Quad low(kInfinity<double>), high(-kInfinity<double>);
    for (std::uint32_t i = first; i < end; ++i) {
      const Triangle& corners = triangles[order[i].index];
      entries_[i] = {corners, order[i].index};
      const auto corner = [&](int which) { return Quad::load(&points_[corners[which]].x); };
      const Quad a = corner(0), b = corner(1), c = corner(2);
      low = min(low, min(min(a, b), c)), high = max(high, max(max(a, b), c));
    }
    const auto lows = low.values(), highs = high.values();
    return Box<double>{{lows[0], lows[1], lows[2]}, {highs[0], highs[1], highs[2]}};
  });
}

SurfacePoints MeshTree::closest(Span<const Vec3d> queries) const {
  check_queries(queries);
  const size_t count = queries.size();
  if (count && entries_.empty()) throw std::invalid_argument("the mesh has no finite triangle");
  SurfacePoints found{Buffer<Vec3d>(count), Buffer<double>(count), Buffer<std::int64_t>(count),
                      Buffer<Vec3d>(count)};
  using Doubles = Lanes<double>;
  const auto start = [this] { return TriangleSearch(*this); };
  for_each_packet<double>(
      morton_order(queries), start, [&](TriangleSearch& search, const auto& index_of) {
        const Packet<double> packet =
            gather<double>([&](size_t lane) { return queries[index_of(lane)]; });
        const auto places = search.find(packet);
        const Corners corners = search.corners_at([&](size_t lane) { return places[lane]; });
        const TriangleLanes triangles(corners);
        const TriangleLanes::Point closest = triangles.closest_to(packet);
        const Packet<double> offset = triangles.from_corner(closest);
        const auto points = unpack(corners.a + offset);
        const auto weights = unpack(
            Packet<double>{max(1 - closest.u - closest.v, Doubles(0)), closest.u, closest.v});
        const auto distances = unpack(sqrt(squared_norm(packet - corners.a - offset)));
        for (size_t lane = 0; lane < Doubles::size; ++lane) {
          const size_t i = index_of(lane);
          found.points[i] = points[lane];
          found.distances[i] = distances[lane];
          found.triangles[i] = entries_[places[lane]].index;
          found.weights[i] = weights[lane];
        }
      });
  return found;
}

}  // namespace nasion
