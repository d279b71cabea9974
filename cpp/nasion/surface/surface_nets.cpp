#include "nasion/surface/surface_nets.h"

#include <algorithm>
#include <optional>
#include <stdexcept>

#include "nasion/math/interrupt.h"

namespace nasion {
namespace {

Vec3f corner(int k) { return Vec3<int>{k & 1, k >> 1 & 1, k >> 2}.as<float>(); }

// One Newton step to the zero of the corners' trilinear blend, within their cell.
Vec3f toward_zero(const float (&values)[8], const Vec3f& start) {
  float value = 0;
  Vec3f gradient{};
  for (int k = 0; k < 8; ++k) {
    const Vec3f sign = corner(k) * 2.0f - Vec3f{1, 1, 1};
    const float x = k & 1 ? start.x : 1 - start.x, y = k & 2 ? start.y : 1 - start.y,
                z = k & 4 ? start.z : 1 - start.z;
    value += values[k] * x * y * z;
    gradient += Vec3f{sign.x * y * z, sign.y * x * z, sign.z * x * y} * values[k];
  }
  const Vec3f end = start - gradient * (value / squared_norm(gradient));
  const auto inside = [](float t) { return std::clamp(t, 0.0f, 1.0f); };
  return is_finite(end) ? Vec3f{inside(end.x), inside(end.y), inside(end.z)} : start;
}

// In the cell whose lowest corner this is, from that corner, in spacings.
std::optional<Vec3f> cell_vertex(const float* lowest, const std::array<size_t, 3>& strides) {
  float values[8];
  for (int k = 0; k < 8; ++k) {
    values[k] = lowest[(k & 1) * strides[0] + (k >> 1 & 1) * strides[1] + (k >> 2) * strides[2]];
    if (std::isnan(values[k])) return std::nullopt;
  }
  Vec3f sum{};
  float count = 0;
  for (int from = 0; from < 8; ++from) {
    for (const int bit : {1, 2, 4}) {
      const int to = from | bit;
      if (to == from || (values[from] < 0) == (values[to] < 0)) continue;
      sum += corner(from) + corner(bit) * (values[from] / (values[from] - values[to]));
      ++count;
    }
  }
  return count > 0 ? std::optional(toward_zero(values, sum / count)) : std::nullopt;
}

}  // namespace

TriangleMesh surface_nets(const Grid& grid, const std::vector<float>& distances) {
  if (distances.size() != grid.size()) throw std::invalid_argument("each point needs a distance");
  const std::array<size_t, 3> strides = grid.strides();
  TriangleMesh mesh;
  std::vector<std::int32_t> vertex_of(grid.size(), -1);
  for (size_t i = 0; i < grid.size(); ++i) {
    checkpoint_at(i);
    if (std::isnan(distances[i])) continue;
    const Vec3<int> at = grid.coordinates(i).as<int>();
    if (at.x + 1 == grid.shape.x || at.y + 1 == grid.shape.y || at.z + 1 == grid.shape.z) continue;
    const std::optional<Vec3f> crossing = cell_vertex(&distances[i], strides);
    if (!crossing) continue;
    vertex_of[i] = static_cast<std::int32_t>(mesh.points.size());
    mesh.points.push_back(grid.point(i) + *crossing * grid.spacing);

    // The other three cells about each edge from its lowest corner came earlier.
    for (int axis = 0; axis < 3; ++axis) {
      const int u = (axis + 1) % 3, v = (axis + 2) % 3;
      const bool is_inside = distances[i] < 0;
      if (at[u] == 0 || at[v] == 0 || is_inside == (distances[i + strides[axis]] < 0)) continue;
      std::int32_t a = vertex_of[i], b = vertex_of[i - strides[u]], d = vertex_of[i - strides[v]];
      const std::int32_t c = vertex_of[i - strides[u] - strides[v]];
      if ((b | c | d) < 0) continue;
      if (!is_inside) std::swap(b, d);
      mesh.triangles.push_back({a, b, c});
      mesh.triangles.push_back({a, c, d});
    }
  }
  return mesh;
}

}  // namespace nasion
