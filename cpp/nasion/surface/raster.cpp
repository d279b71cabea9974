#include "nasion/surface/raster.h"

#include <algorithm>
#include <limits>
#include <stdexcept>

#include "nasion/math/interrupt.h"

namespace nasion {
namespace {

constexpr float kNothing = std::numeric_limits<float>::quiet_NaN();
constexpr std::int64_t kMaxPixels = std::int64_t{1} << 26;  // 1.3 GB of buffers
// Pixels in its box. A larger one has its own checkpoints.
constexpr size_t kMaxSmallTriangle = 256;

Raster blank(int rows, int columns) {
  if (rows < 1 || columns < 1 || std::int64_t{rows} * columns > kMaxPixels) {
    throw std::invalid_argument("an image must have from 1 to 67,108,864 pixels");
  }
  const size_t pixels = static_cast<size_t>(rows) * columns;
  return {filled_vector(pixels, kNothing), filled_vector<std::int32_t>(pixels, -1), {}};
}

void check_corners(const Triangle& triangle, size_t vertex_count) {
  for (const std::int32_t corner : triangle) {
    if (corner < 0 || static_cast<size_t>(corner) >= vertex_count) {
      throw std::invalid_argument("a triangle uses a point that does not exist");
    }
  }
}

// The pixel centres between the least and the greatest of three coordinates.
struct Interval {
  int first, last;
  Interval(double a, double b, double c, int size)
      : first(static_cast<int>(std::ceil(std::clamp(std::min({a, b, c}), 0.0, 1.0 * size)))),
        last(static_cast<int>(std::floor(std::clamp(std::max({a, b, c}), -1.0, size - 1.0)))) {}
  bool empty() const { return first > last; }
  size_t size() const { return last - first + 1; }
};

// Twice the signed area that the edge makes with (x, y). In double precision the products of
// single-precision coordinates are all but exact, so no pixel slips between two triangles.
double edge_function(const Vec3f& from, const Vec3f& to, double x, double y) {
  return (from.x - x) * (to.y - y) - (from.y - y) * (to.x - x);
}

void rasterize_triangle(const Vec3f& a, const Vec3f& b, const Vec3f& c, std::int32_t index,
                        int rows, int columns, bool perspective, Raster& raster) {
  const Interval across(a.x, b.x, c.x, columns), down(a.y, b.y, c.y, rows);
  if (across.empty() || down.empty()) return;
  const double area = edge_function(a, b, c.x, c.y);
  if (area == 0) return;
  const double sign = area > 0 ? 1 : -1;
  // On the screen it is the inverse of the depth that varies linearly.
  const Vec3d scale = perspective ? Vec3d{1.0 / a.z, 1.0 / b.z, 1.0 / c.z} : Vec3d{1, 1, 1};
  const bool is_large = across.size() * down.size() > kMaxSmallTriangle;
  for (int row = down.first; row <= down.last; ++row) {
    if (is_large) checkpoint(across.size());
    for (int column = across.first; column <= across.last; ++column) {
      const Vec3d areas = Vec3d{edge_function(b, c, column, row), edge_function(c, a, column, row),
                                edge_function(a, b, column, row)} *
                          sign;
      if (std::min({areas.x, areas.y, areas.z}) < 0) continue;
      const Vec3d weights =
          Vec3d{areas.x * scale.x, areas.y * scale.y, areas.z * scale.z} / dot(areas, scale);
      const float depth = static_cast<float>(dot(weights, Vec3d{a.z, b.z, c.z}));
      const size_t pixel = static_cast<size_t>(row) * columns + column;
      if (std::isnan(depth) || depth >= raster.depth[pixel]) continue;
      raster.depth[pixel] = depth;
      raster.index[pixel] = index;
      raster.weights[pixel] = weights.as<float>();
    }
  }
}

}  // namespace

Raster rasterize_triangles(Span<const Vec3f> projected, Span<const Triangle> triangles, int rows,
                           int columns, bool perspective) {
  Raster raster = blank(rows, columns);
  raster.weights = filled_vector(raster.depth.size(), Vec3f{0, 0, 0});
  const auto drawable = [&](const Vec3f& p) { return is_finite(p) && (!perspective || p.z > 0); };
  for (size_t i = 0; i < triangles.size(); ++i) {
    checkpoint_at(i);
    const Triangle& t = triangles[i];
    check_corners(t, projected.size());
    const Vec3f &a = projected[t[0]], &b = projected[t[1]], &c = projected[t[2]];
    if (drawable(a) && drawable(b) && drawable(c)) {
      rasterize_triangle(a, b, c, static_cast<std::int32_t>(i), rows, columns, perspective, raster);
    }
  }
  return raster;
}

Raster rasterize_points(Span<const Vec3f> projected, int rows, int columns) {
  Raster raster = blank(rows, columns);
  for (size_t i = 0; i < projected.size(); ++i) {
    checkpoint_at(i);
    const Vec3f& p = projected[i];
    const double column = std::floor(p.x + 0.5), row = std::floor(p.y + 0.5);
    if (!is_finite(p) || column < 0 || column >= columns || row < 0 || row >= rows) continue;
    const size_t pixel = static_cast<size_t>(row * columns + column);
    if (p.z >= raster.depth[pixel]) continue;
    raster.depth[pixel] = p.z;
    raster.index[pixel] = static_cast<std::int32_t>(i);
  }
  return raster;
}

std::vector<float> interpolate(Span<const std::int32_t> index, Span<const Vec3f> weights,
                               Span<const Triangle> triangles, Span<const float> values,
                               size_t channels) {
  if (weights.size() != index.size() || channels == 0) {
    throw std::invalid_argument("each pixel needs its weights, and each point a value");
  }
  auto image = filled_vector(index.size() * channels, kNothing);
  for (size_t pixel = 0; pixel < index.size(); ++pixel) {
    checkpoint_at(pixel);
    if (index[pixel] < 0) continue;
    if (static_cast<size_t>(index[pixel]) >= triangles.size()) {
      throw std::invalid_argument("a pixel shows a triangle that does not exist");
    }
    const Triangle& t = triangles[index[pixel]];
    check_corners(t, values.size() / channels);
    for (size_t k = 0; k < channels; ++k) {
      const Vec3f corners{values[t[0] * channels + k], values[t[1] * channels + k],
                          values[t[2] * channels + k]};
      image[pixel * channels + k] = dot(weights[pixel], corners);
    }
  }
  return image;
}

}  // namespace nasion
