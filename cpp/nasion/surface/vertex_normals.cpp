#include "nasion/surface/vertex_normals.h"

#include "nasion/math/interrupt.h"
#include "nasion/math/mesh.h"

namespace nasion {
namespace {

template <class T>
std::vector<Vec3<T>> normals_of(Span<const Vec3<T>> points, Span<const Triangle> triangles) {
  check_triangles(triangles, points.size());
  std::vector<Vec3<T>> normals(points.size());
  for (size_t first = 0; first < triangles.size(); first += kIterationsPerCheckpoint) {
    checkpoint();  // in the inner loop it would cost a sixth of the time
    const size_t count = std::min(kIterationsPerCheckpoint, triangles.size() - first);
    for (const Triangle& triangle : Span<const Triangle>(&triangles[first], count)) {
      const Vec3<T> normal = area_normal(points, triangle).template as<T>();
      for (const std::int32_t corner : triangle) normals[corner] += normal;
    }
  }
  for (Vec3<T>& normal : normals)
    normal = normalized(normal.template as<double>()).template as<T>();
  return normals;
}

}  // namespace

std::vector<Vec3f> vertex_normals(Span<const Vec3f> points, Span<const Triangle> triangles) {
  return normals_of(points, triangles);
}

std::vector<Vec3d> vertex_normals(Span<const Vec3d> points, Span<const Triangle> triangles) {
  return normals_of(points, triangles);
}

}  // namespace nasion
