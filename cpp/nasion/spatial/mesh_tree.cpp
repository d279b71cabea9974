#include "nasion/spatial/mesh_tree.h"

#include "nasion/math/interrupt.h"
#include "nasion/math/mesh.h"
#include "nasion/spatial/detail/packet_search.h"

namespace nasion {
namespace {

using Doubles = Lanes<double>;

constexpr std::uint32_t kLeafSize = 8;  // triangles, each of which costs several points' work
constexpr double kMinDivisor = 1e-290;  // keeps a triangle without area from dividing by zero

// The point a + u ab + v ac of a triangle.
struct TrianglePoint {
  Doubles u, v, squared_distance;

  void keep_nearer(const TrianglePoint& other) {
    const LaneMask<double> nearer = other.squared_distance < squared_distance;
    u = select(nearer, other.u, u);
    v = select(nearer, other.v, v);
    squared_distance = min(other.squared_distance, squared_distance);
  }
};

// The nearest of four points of the triangle: one on each edge, and the projection if it is inside.
// Each is measured where it lies, so a sliver's rounding errors never make it seem nearer than it
// is. S is a number, for one triangle in all lanes, or Doubles for one in each.
template <class S>
inline TrianglePoint closest_on_triangle(const Packet<double>& ap, const Vec3<S>& ab,
                                         const Vec3<S>& ac) {
  const auto inverse = [](const S& value) {
    return Doubles(1 / (xsimd::abs(value) + kMinDivisor));
  };
  const auto clamp01 = [](const Doubles& t) { return min(max(t, Doubles(0)), Doubles(1)); };
  const S bb = dot(ab, ab), bc = dot(ab, ac), cc = dot(ac, ac), third = squared_norm(ac - ab);
  const Doubles pb = ap.x * ab.x + ap.y * ab.y + ap.z * ab.z;
  const Doubles pc = ap.x * ac.x + ap.y * ac.y + ap.z * ac.z;
  const Doubles pp = dot(ap, ap);

  // On the edges ab, ac and bc.
  const Doubles s = clamp01(pb * inverse(bb)), t = clamp01(pc * inverse(cc));
  TrianglePoint closest{s, Doubles(0), pp + s * (s * bb - 2 * pb)};
  closest.keep_nearer({Doubles(0), t, pp + t * (t * cc - 2 * pc)});
  const Doubles along_third = pc - pb + (bb - bc), w = clamp01(along_third * inverse(third));
  closest.keep_nearer({1 - w, w, pp + (bb - 2 * pb) + w * (w * third - 2 * along_third)});

  // Inside. With u found from v, an error in v moves the point only across a sliver, not along it.
  const Doubles v = (pc * bb - pb * bc) * inverse(bb * cc - bc * bc),
                u = (pb - v * bc) * inverse(bb);
  const Doubles above = pp + u * (u * bb + v * (2 * bc) - 2 * pb) + v * (v * cc - 2 * pc);
  closest.keep_nearer(
      {u, v, select((min(u, v) >= 0) & (u + v <= 1), above, Doubles(kInfinity<double>))});
  return closest;
}

}  // namespace

MeshTree::MeshTree(Span<const Vec3d> points, Span<const Triangle> triangles)
    : points_(points.begin(), points.end()) {
  check_triangles(triangles, points.size());
  for (Vec3d& point : points_) point.x = is_hole(point) ? kInfinity<double> : point.x;
  std::vector<Vec3d> centers;
  centers.reserve(triangles.size());
  for (const auto& [a, b, c] : triangles) {
    checkpoint_at(centers.size());
    centers.push_back((points_[a] + points_[b] + points_[c]) / 3);
  }
  const std::vector<MortonKey> order = bvh_.partition(centers, kLeafSize);
  entries_.resize(order.size());
  bvh_.refit([&](Box<double>& box, std::uint32_t i) {
    entries_[i] = {triangles[order[i].index], order[i].index};
    for (const std::int32_t corner : entries_[i].corners) box.add(points_[corner]);
  });
}

SurfacePoints MeshTree::closest(Span<const Vec3d> queries) const {
  check_queries(queries);
  const size_t count = queries.size();
  if (count && entries_.empty()) throw std::invalid_argument("the mesh has no finite triangle");
  SurfacePoints found{filled_vector<Vec3d>(count), filled_vector<double>(count),
                      filled_vector<std::int64_t>(count), filled_vector<Vec3d>(count)};
  for_each_packet<double>(morton_order(queries), [&, squared_radius_hint =
                                                         0.0](const auto& index_of) mutable {
    PacketSearch<double> search{
        gather<double>([&](size_t lane) { return queries[index_of(lane)]; }),
        Doubles(kInfinity<double>), 0};
    search.run(bvh_, squared_radius_hint, [&](PacketSearch<double>& state, std::uint32_t i) {
      const Triangle& corners = entries_[i].corners;
      const Vec3d &a = points_[corners[0]], &b = points_[corners[1]], &c = points_[corners[2]];
      state.offer(closest_on_triangle(state.queries - broadcast(a), b - a, c - a).squared_distance,
                  i);
    });

    const auto item = unpack(search.item);
    const auto corner = [&](int which) {
      return gather<double>(
          [&](size_t lane) { return points_[entries_[item[lane]].corners[which]]; });
    };
    const Packet<double> a = corner(0), ab = corner(1) - a, ac = corner(2) - a;
    const TrianglePoint closest = closest_on_triangle(search.queries - a, ab, ac);
    const Packet<double> offset = ab * closest.u + ac * closest.v;
    const auto points = unpack(a + offset);
    const auto weights =
        unpack(Packet<double>{max(1 - closest.u - closest.v, Doubles(0)), closest.u, closest.v});
    const auto distances = unpack(sqrt(squared_norm(search.queries - a - offset)));
    for (size_t lane = 0; lane < Doubles::size; ++lane) {
      const size_t i = index_of(lane);
      found.points[i] = points[lane];
      found.distances[i] = distances[lane];
      found.triangles[i] = entries_[item[lane]].index;
      found.weights[i] = weights[lane];
    }
  });
  return found;
}

}  // namespace nasion
