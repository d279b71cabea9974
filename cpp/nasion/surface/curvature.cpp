#include "nasion/surface/curvature.h"

#include <algorithm>

#include "nasion/math/interrupt.h"
#include "nasion/math/mesh.h"
#include "nasion/math/parallel.h"
#include "nasion/surface/detail/arctangent.h"
#include "nasion/surface/detail/vertex_fans.h"

namespace nasion {
namespace {

using Doubles = Lanes<double>;

// A triangle lower than this fraction of its edge has no normal, only rounding error.
constexpr double kMinAspectRatio = 1e-12;

constexpr size_t kVerticesPerThread = 32 * VertexFans::kBatch;  // worth starting one for

struct RingSums {
  Doubles bending{0};  // length times angle, over the edges to the ring
  Doubles area{0};     // twice that of the triangles, and so 6 times the vertex's own

  Doubles curvature() const { return select(area > 0, 1.5 * bending / area, Doubles(0)); }

  // A ring a lane, where spoke(i) is the edge from its vertex to the i-th neighbour.
  template <class Spoke>
  XSIMD_INLINE void add_ring(size_t length, const Spoke& spoke) {
    Packet<double> along = spoke(length - 1), right = cross(spoke(length - 2), along);
    Doubles right_area = sqrt(squared_norm(right));
    for (size_t i = 0; i < length; ++i) {
      const Packet<double> next = spoke(i), left = cross(along, next);
      const Doubles left_area = sqrt(squared_norm(left)), edge = sqrt(squared_norm(along));
      // Both have the factor |left| |right|, which the angle doesn't depend on.
      const Doubles sine = -dot(right, next) * edge, cosine = dot(left, right);
      const auto has_normals = min(left_area, right_area) > kMinAspectRatio * edge * edge;
      bending += select(has_normals, edge * arctangent(sine, cosine), Doubles(0));
      area += left_area;
      along = next, right = left, right_area = left_area;
    }
  }
};

// The curvature at a batch of vertices, or NaN on a border. Vertices with rings of one length share
// a vector, so no lane idles and no edge has to be looked up.
template <class T>
void curvature_of_batch(Span<const Vec3<T>> points, const VertexFans& fans, size_t first,
                        Span<T> curvature) {
  using Rings = VertexFans::Rings;
  Rings rings;
  fans.rings_from(first, rings);
  std::uint16_t by_kind[VertexFans::kSlots + 1][VertexFans::kBatch + Doubles::size];
  size_t counts[VertexFans::kSlots + 1] = {};
  for (std::uint16_t i = 0; i < curvature.size(); ++i)
    by_kind[rings.kinds[i]][counts[rings.kinds[i]]++] = i;
  std::fill(curvature.begin(), curvature.end(), std::numeric_limits<T>::quiet_NaN());
  const auto point = [&](size_t i) { return points[i].template as<double>(); };

  for (size_t length = 2; length <= VertexFans::kSlots; ++length) {
    std::uint16_t *vertices = by_kind[length], *const end = vertices + counts[length];
    if (vertices != end) std::fill_n(end, Doubles::size, vertices[0]);
    for (; vertices < end; vertices += Doubles::size) {
      const Packet<double> centers =
          gather<double>([&](size_t lane) { return point(first + vertices[lane]); });
      RingSums sums;
      sums.add_ring(length, [&](size_t i) {
        return gather<double>(
                   [&](size_t lane) { return point(rings.neighbors[i][vertices[lane]]); }) -
               centers;
      });
      const auto values = unpack(sums.curvature());
      for (size_t lane = 0; lane < Doubles::size; ++lane)
        curvature[vertices[lane]] = static_cast<T>(values[lane]);
    }
  }
  for (const size_t i : Span<std::uint16_t>(by_kind[Rings::kUnusual], counts[Rings::kUnusual])) {
    RingSums sums;
    for (const auto& ring : fans.rings_of(static_cast<std::int32_t>(first + i))) {
      sums.add_ring(ring.size(),
                    [&](size_t j) { return broadcast(point(ring[j]) - point(first + i)); });
      curvature[i] = static_cast<T>(sums.curvature().get(0));
    }
  }
}

// Replaces each NaN by the mean of its neighbours that have a value.
template <class T>
void fill_border(const VertexFans& fans, Span<T> curvature) {
  Buffer<std::int32_t> border(curvature.size());
  Buffer<char> has_value(curvature.size());
  size_t count = 0;
  for (size_t i = 0; i < curvature.size(); ++i) {
    has_value[i] = !std::isnan(curvature[i]);
    curvature[i] = has_value[i] ? curvature[i] : 0;
    border[count] = static_cast<std::int32_t>(i);
    count += !has_value[i];
  }
  for (size_t i = 0; i < count; ++i) {
    checkpoint_at(i);
    T sum = 0;
    int neighbors = 0;
    fans.for_each_triangle(border[i], [&](std::int32_t neighbor, std::int32_t) {
      sum += curvature[neighbor] * has_value[neighbor];
      neighbors += has_value[neighbor];
    });
    curvature[border[i]] = sum / static_cast<T>(std::max(neighbors, 1));
  }
}

template <class T>
std::vector<T> curvature_of(Span<const Vec3<T>> points, Span<const Triangle> triangles) {
  check_triangles(triangles, points.size());
  Buffer<char> holes(points.size());
  std::transform(points.begin(), points.end(), holes.begin(),
                 [](const Vec3<T>& point) { return is_hole(point); });
  const VertexFans fans(triangles, holes);
  std::vector<T> curvature(points.size());
  parallel_for(points.size(), kVerticesPerThread, [&](size_t begin, size_t end) {
    for (size_t first = begin; first < end; first += VertexFans::kBatch) {
      curvature_of_batch(points, fans, first,
                         {&curvature[first], std::min(VertexFans::kBatch, end - first)});
    }
  });
  fill_border<T>(fans, curvature);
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
