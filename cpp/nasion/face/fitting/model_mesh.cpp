#include "nasion/face/fitting/model_mesh.h"

#include <stdexcept>

#include "nasion/face/measured_points.h"
#include "nasion/math/mesh.h"
#include "nasion/math/simd.h"
#include "nasion/spatial/nearest_tree.h"
#include "nasion/surface/vertex_normals.h"

namespace nasion::face {
namespace {

// A point lies over a vertex if it is in a cone about the normal, which is cut off at the vertex's
// own patch. As factors of squared lengths, these give 29 degrees and a little more than the patch.
constexpr float kConeWidening = 1.3f, kPatchWidening = 1.2f;

}  // namespace

ModelMesh::ModelMesh(Span<const Vec3f> vertices, Span<const Triangle> triangles)
    : triangles_(triangles.begin(), triangles.end()),
      areas_(vertices.size()),
      rings_(vertices.size()) {
  check_triangles(triangles, vertices.size());
  for (size_t v = 0; v < size(); ++v) rings_[v].fill(static_cast<std::int32_t>(v));
  for (const Triangle& triangle : triangles) {
    const float share = static_cast<float>(norm(area_normal(vertices, triangle)) / 6);
    for (const std::int32_t v : triangle) {
      areas_[v] += share;
      auto& ring = rings_[v];
      for (const std::int32_t other : triangle) {
        if (std::find(ring.begin(), ring.end(), other) != ring.end()) continue;
        const auto free = std::find(ring.begin() + 1, ring.end(), v);
        if (free != ring.end()) *free = other;
      }
    }
  }
}

Overlay ModelMesh::overlay(Span<const Vec3f> vertices, Span<const Vec3f> points,
                           float max_distance) const {
  if (vertices.size() != size()) throw std::invalid_argument("the vertex count differs");
  Overlay overlay{vertex_normals(vertices, triangles_),
                  std::vector<std::int32_t>(points.size(), -1), std::vector<float>(points.size())};
  const auto found = NearestTree<float>(vertices).nearest(points, max_distance);
  for (size_t i = 0; i < points.size(); ++i) {
    const std::int32_t v = found[i].index;
    if (v < 0) continue;
    const float height = dot(points[i] - vertices[v], overlay.normals[v]);
    // A point farther sideways lies beyond the edge, or in the mouth.
    if (found[i].squared_distance > kConeWidening * height * height + kPatchWidening * areas_[v])
      continue;
    overlay.vertex[i] = v, overlay.height[i] = height;
  }
  return overlay;
}

void ModelMesh::spread(std::vector<Vec3f>& rows, Span<const std::uint8_t> known, int rounds) const {
  const std::vector<std::int32_t> unknown =
      indices_where(size(), [&](size_t v) { return !known[v]; });
  std::vector<Vec3f> means(unknown.size());
  for (int round = 0; round < rounds; ++round) {
    for (size_t i = 0; i < unknown.size(); ++i) {
      Vec3f sum{};
      for (const std::int32_t other : rings_[unknown[i]]) sum += rows[other];
      means[i] = sum / float{kRing};
    }
    for (size_t i = 0; i < unknown.size(); ++i) rows[unknown[i]] = means[i];
  }
}

void ModelMesh::smooth(Span<float> values, int rounds) const {
  if (size() == 0 || values.size() % size()) throw std::invalid_argument("one row a vertex");
  using Four = xsimd::make_sized_batch_t<float, 4>;
  const size_t width = values.size() / size();
  std::vector<std::array<float, 4>> now(size()), next(size());
  for (size_t first = 0; first < width; first += 4) {
    const size_t columns = std::min<size_t>(4, width - first);
    for (size_t v = 0; v < size(); ++v) {
      for (size_t c = 0; c < 4; ++c) now[v][c] = c < columns ? values[v * width + first + c] : 0;
    }
    for (int round = 0; round < rounds; ++round, now.swap(next)) {
      for (size_t v = 0; v < size(); ++v) {
        Four sum(0);
        for (const std::int32_t other : rings_[v]) sum += Four::load_unaligned(now[other].data());
        (sum * (1.0f / kRing)).store_unaligned(next[v].data());
      }
    }
    for (size_t v = 0; v < size(); ++v) {
      for (size_t c = 0; c < columns; ++c) values[v * width + first + c] = now[v][c];
    }
  }
}

}  // namespace nasion::face
