#include "nasion/surface/curvature.h"

#include <algorithm>

#include "nasion/math/interrupt.h"
#include "nasion/math/mesh.h"
#include "nasion/math/simd.h"
#include "nasion/surface/edges.h"

namespace nasion {
namespace {

using Doubles = Lanes<double>;

// A triangle lower than this fraction of its edge has no normal, only rounding error.
constexpr double kMinAspectRatio = 1e-12;

struct VertexSums {
  double bending = 0;  // length times angle, over its edges
  double area = 0;     // of both triangles of each edge, doubled: 12 times its own

  void add(double edge_bending, double edge_area) {
    bending += edge_bending;
    area += edge_area;
  }
};

template <class T>
void add_inner_edges(Span<const Vec3<T>> points, Span<const Edge> edges,
                     Span<VertexSums> vertices) {
  for (size_t first = 0; first < edges.size(); first += Doubles::size) {
    checkpoint_at(first / Doubles::size);
    const size_t count = std::min(Doubles::size, edges.size() - first);
    const Edge* lane_edges[Doubles::size];
    for (size_t lane = 0; lane < Doubles::size; ++lane)
      lane_edges[lane] = &edges[first + std::min(lane, count - 1)];
    const auto corner = [&](const auto& index_of) {
      return gather<double>(
          [&](size_t lane) { return points[index_of(*lane_edges[lane])].template as<double>(); });
    };
    const Packet<double> from = corner([](const Edge& edge) { return edge.from; });
    const Packet<double> along = corner([](const Edge& edge) { return edge.to; }) - from;
    const Packet<double> to_left = corner([](const Edge& edge) { return edge.corners[0]; }) - from;
    const Packet<double> to_right = corner([](const Edge& edge) { return edge.corners[1]; }) - from;
    const Packet<double> left = cross(along, to_left), right = cross(to_right, along);
    const Doubles left_area = sqrt(squared_norm(left)), right_area = sqrt(squared_norm(right));
    const Doubles length = sqrt(squared_norm(along));
    // Both have the factor |left| |right|, which the angle doesn't depend on.
    const Doubles sine = -dot(left, to_right) * length, cosine = dot(left, right);
    const LaneMask<double> has_normals =
        min(left_area, right_area) > kMinAspectRatio * length * length;
    const Doubles angle = select(has_normals, atan2(sine, cosine), Doubles(0));
    const auto bending = unpack(length * angle);
    const auto area = unpack(left_area + right_area);
    for (size_t lane = 0; lane < count; ++lane) {
      vertices[lane_edges[lane]->from].add(bending[lane], area[lane]);
      vertices[lane_edges[lane]->to].add(bending[lane], area[lane]);
    }
  }
}

template <class T>
void fill_border(Span<const Edge> edges, Span<const char> on_border, Span<T> curvature) {
  std::vector<std::int32_t> counts(curvature.size());
  for (const Edge& edge : edges) {
    if (on_border[edge.from] == on_border[edge.to]) continue;
    const std::int32_t outer = on_border[edge.from] ? edge.from : edge.to;
    const T inner = curvature[outer == edge.from ? edge.to : edge.from];
    curvature[outer] += (inner - curvature[outer]) / static_cast<T>(++counts[outer]);
  }
}

template <class T>
std::vector<T> curvature_of(Span<const Vec3<T>> points, Span<const Triangle> triangles) {
  check_triangles(triangles, points.size());
  const bool has_holes = std::any_of(points.begin(), points.end(), is_hole<T>);
  const auto is_valid = [&](const Triangle& triangle) {
    const auto [a, b, c] = triangle;
    if (has_holes && (is_hole(points[a]) || is_hole(points[b]) || is_hole(points[c]))) return false;
    return a != b && b != c && c != a;
  };
  std::vector<Triangle> kept;
  if (!std::all_of(triangles.begin(), triangles.end(), is_valid)) {
    std::copy_if(triangles.begin(), triangles.end(), std::back_inserter(kept), is_valid);
    triangles = kept;
  }

  std::vector<Edge> edges = find_edges(triangles);
  std::vector<char> on_border(points.size());
  const auto take_border = [&](const Edge& edge) {
    if (edge.is_border()) on_border[edge.from] = on_border[edge.to] = true;
    return edge.is_border();
  };
  edges.erase(std::remove_if(edges.begin(), edges.end(), take_border), edges.end());

  std::vector<VertexSums> vertices(points.size());
  add_inner_edges(points, edges, vertices);
  std::vector<T> curvature(points.size());
  for (size_t i = 0; i < points.size(); ++i) {
    if (on_border[i] || vertices[i].area == 0) continue;
    curvature[i] = static_cast<T>(3 * vertices[i].bending / vertices[i].area);
  }
  fill_border<T>(edges, on_border, curvature);
  return curvature;
}

}  // namespace

std::vector<float> mean_curvature(Span<const Vec3f> points, Span<const Triangle> triangles) {
  return curvature_of(points, triangles);
}

std::vector<double> mean_curvature(Span<const Vec3d> points, Span<const Triangle> triangles) {
  return curvature_of(points, triangles);
}

}  // namespace nasion
