#include "nasion/face/fitting/model_mesh.h"

#include <stdexcept>

#include "nasion/face/cloud.h"
#include "nasion/face/measured_points.h"
#include "nasion/math/blockwise.h"
#include "nasion/math/lanes.h"
#include "nasion/math/mesh.h"

namespace nasion::face {
namespace {

// A point lies over a vertex if it is in a cone about the normal, which is cut off at the vertex's
// own patch. As factors of squared lengths, these give 29 degrees and a little more than the patch.
constexpr float kConeWidening = 1.3f, kPatchWidening = 1.2f;

// The fourth lanes hold nothing of use.
Four cross_of(const Four& a, const Four& b) {
  constexpr xsimd::batch_constant<std::uint32_t, Four::arch_type, 1, 2, 0, 3> kNext;
  return swizzle(a * swizzle(b, kNext) - swizzle(a, kNext) * b, kNext);
}

}  // namespace

ModelMesh::ModelMesh(Span<const Vec3f> vertices, Span<const Triangle> triangles)
    : triangles_(triangles.begin(), triangles.end()),
      areas_(vertices.size()),
      rings_(vertices.size()),
      search_(vertices) {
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
  Overlay overlay{normals(vertices), Buffer<std::int32_t>(points.size()),
                  Buffer<float>(points.size())};
  lay(vertices, points, max_distance, [](size_t i) { return i; }, overlay);
  return overlay;
}

Overlay ModelMesh::overlay_unordered(Span<const Vec3f> vertices, Span<const Vec3f> points,
                                     float max_distance) const {
  Overlay overlay{normals(vertices), Buffer<std::int32_t>(points.size()),
                  Buffer<float>(points.size())};
  parallel_for(points.size(), kItemsPerBlock, [&](size_t begin, size_t end) {
    const Span<const Vec3f> block(&points[begin], end - begin);
    const std::vector<std::int32_t> order = patch_order(block, {});
    lay(
        vertices, points_at(block, order), max_distance, [&](size_t i) { return begin + order[i]; },
        overlay);
  });
  return overlay;
}

template <class Place>
void ModelMesh::lay(Span<const Vec3f> vertices, Span<const Vec3f> points, float max_distance,
                    const Place& place, Overlay& overlay) const {
  const VertexSearch::Found found = search_.nearest(vertices, points, max_distance);
  for (size_t i = 0; i < points.size(); ++i) {
    const std::int32_t v = std::max(found.vertices[i], 0);
    const float height = overlay.height[place(i)] =
        dot(points[i] - vertices[v], overlay.normals[v]);
    // A point farther sideways lies beyond the edge, or in the mouth.
    const float limit = kConeWidening * height * height + kPatchWidening * areas_[v];
    overlay.vertex[place(i)] =
        found.vertices[i] | -static_cast<std::int32_t>(found.squared_distances[i] > limit);
  }
}

// As `vertex_normals`, in a third of the time, since the model has no holes and lies near zero.
std::vector<Vec3f> ModelMesh::normals(Span<const Vec3f> vertices) const {
  if (vertices.size() != size()) throw std::invalid_argument("the vertex count differs");
  std::vector<std::array<float, 4>> corners(size()), sums(size());
  for (size_t v = 0; v < size(); ++v) corners[v] = {vertices[v].x, vertices[v].y, vertices[v].z, 0};
  for (const Triangle triangle : triangles_) {
    const auto corner = [&](int k) { return Four::load_unaligned(corners[triangle[k]].data()); };
    const Four normal = cross_of(corner(1) - corner(0), corner(2) - corner(0));
    for (const std::int32_t v : triangle) {
      (Four::load_unaligned(sums[v].data()) + normal).store_unaligned(sums[v].data());
    }
  }
  std::vector<Vec3f> normals(size());
  for (size_t v = 0; v < size(); ++v) {
    const Vec3f sum{sums[v][0], sums[v][1], sums[v][2]};
    normals[v] = sum / (norm(sum) + 1e-20f);
  }
  return normals;
}

void ModelMesh::spread(std::vector<Vec3f>& rows, Span<const std::uint8_t> known, int rounds) const {
  const Buffer<std::int32_t> unknown = indices_where(size(), [&](size_t v) { return !known[v]; });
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
  const size_t width = values.size() / size();
  // Four columns at a time. What runs into the next row is overwritten when that row's turn comes.
  std::vector<float> now(values.size() + 4), next(now.size());
  for (size_t first = 0; first < width; first += 4) {
    std::copy(values.begin() + first, values.end(), now.begin());
    for (int round = 0; round < rounds; ++round, now.swap(next)) {
      const float* in = now.data();
      float* out = next.data();
      for (size_t v = 0; v < size(); ++v) {
        const auto row = [&](int k) { return Four::load_unaligned(in + rings_[v][k] * width); };
        const Four sum = (row(0) + row(1) + row(2) + row(3)) + (row(4) + row(5) + row(6) + row(7));
        (sum * (1.0f / kRing)).store_unaligned(out + v * width);
      }
    }
    if (width <= 4) {
      std::copy_n(now.begin(), values.size(), values.begin());
      continue;
    }
    for (size_t v = 0; v < size(); ++v) {
      std::copy_n(&now[v * width], std::min<size_t>(4, width - first), &values[v * width + first]);
    }
  }
}

}  // namespace nasion::face
