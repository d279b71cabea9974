#include "nasion/surface/raster.h"

#include <algorithm>
#include <limits>
#include <stdexcept>

#include "nasion/math/interrupt.h"
#include "nasion/math/lanes.h"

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
  return {filled_vector<float>(pixels, kNothing), filled_vector<std::int32_t>(pixels, -1), {}};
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

// One triangle, on the screen.
class Shader {
 public:
  Shader(Span<const Vec3f> projected, const Triangle& corners, size_t index, bool perspective)
      : a_(projected[corners[0]]),
        b_(projected[corners[1]]),
        c_(projected[corners[2]]),
        index_(static_cast<std::int32_t>(index)),
        area_(edge_function(a_, b_, c_.x, c_.y)),
        // On the screen it is the inverse of the depth that varies linearly.
        scale_(perspective ? Vec3d{1.0 / a_.z, 1.0 / b_.z, 1.0 / c_.z} : Vec3d{1, 1, 1}) {}

  void draw(int rows, int columns, Raster& raster) const {
    const Interval across(a_.x, b_.x, c_.x, columns), down(a_.y, b_.y, c_.y, rows);
    if (across.empty() || down.empty() || area_ == 0) return;
    const bool is_large = across.size() * down.size() > kMaxSmallTriangle;
    for (int row = down.first; row <= down.last; ++row) {
      if (is_large) checkpoint(across.size());
      for (int column = across.first; column <= across.last; ++column) {
        shade(row, column, columns, raster);
      }
    }
  }

  // Of two at one depth, the earlier triangle shows.
  void shade(int row, int column, int columns, Raster& raster) const {
    const Vec3d areas =
        Vec3d{edge_function(b_, c_, column, row), edge_function(c_, a_, column, row),
              edge_function(a_, b_, column, row)} *
        std::copysign(1.0, area_);
    if (std::min({areas.x, areas.y, areas.z}) < 0 || area_ == 0) return;
    const Vec3d weights =
        Vec3d{areas.x * scale_.x, areas.y * scale_.y, areas.z * scale_.z} / dot(areas, scale_);
    const float depth = static_cast<float>(dot(weights, Vec3d{a_.z, b_.z, c_.z}));
    const size_t pixel = static_cast<size_t>(row) * columns + column;
    if (std::isnan(depth) || depth > raster.depth[pixel]) return;
    if (depth == raster.depth[pixel] && index_ > raster.index[pixel]) return;
    raster.depth[pixel] = depth;
    raster.index[pixel] = index_;
    raster.weights[pixel] = weights.as<float>();
  }

 private:
  Vec3f a_, b_, c_;
  std::int32_t index_;
  double area_;
  Vec3d scale_;
};

// A scan's triangles mostly cover a pixel or none, and a branch for each would mostly be missed. So
// a batch of them is tested in lanes, with some slack, and only the likely pixels are shaded.
struct Batch {
  static constexpr int kSize = 128, kMaxSide = 4;  // triangles, and the pixels across a tiny one
  static constexpr int kLanes = Lanes<float>::size;

  alignas(64) float x[3][kSize], y[3][kSize];  // NaN for one that isn't drawn
  alignas(64) std::int32_t top[kSize], left[kSize];
  // A pixel is (row in the triangle's box * kMaxSide + column in it) * kSize + triangle.
  std::int32_t pixels[kSize * kMaxSide * kMaxSide + kLanes], wide[kSize + kLanes];
  std::int32_t *pixels_end, *wide_end;

  void find_pixels(int count, int rows, int columns) {
    using Real = Lanes<float>;
    constexpr float kSlack = 1e-3f;  // square pixels; rounding is a hundredth of it
    pixels_end = pixels, wide_end = wide;
    for (int first = 0; first < count; first += kLanes) {
      Real u[3], v[3];
      for (int k = 0; k < 3; ++k) {
        u[k] = Real::load_aligned(x[k] + first), v[k] = Real::load_aligned(y[k] + first);
      }
      const Real low_u = min(min(u[0], u[1]), u[2]), high_u = max(max(u[0], u[1]), u[2]);
      const Real low_v = min(min(v[0], v[1]), v[2]), high_v = max(max(v[0], v[1]), v[2]);
      const Real from_u = max(ceil(low_u), Real(0)), from_v = max(ceil(low_v), Real(0));
      const Real last_u = min(high_u, Real(columns - 1.0f)) - from_u;
      const Real last_v = min(high_v, Real(rows - 1.0f)) - from_v;
      const auto is_tiny = (max(high_u - low_u, high_v - low_v) < float{kMaxSide}) &
                           (max(from_u, from_v) < float{1 << 22});  // where floats count pixels
      wide_end = append_lanes(~is_tiny & (u[0] == u[0]), first, wide_end);
      to_int(from_u).store_aligned(left + first), to_int(from_v).store_aligned(top + first);
      for (int row = 0; row < kMaxSide && any(is_tiny & (last_v >= float(row))); ++row) {
        for (int column = 0; column < kMaxSide && any(is_tiny & (last_u >= float(column)));
             ++column) {
          const Real at_u = from_u + float(column), at_v = from_v + float(row);
          const auto edge = [&](int from, int to) {
            return (u[from] - at_u) * (v[to] - at_v) - (v[from] - at_v) * (u[to] - at_u);
          };
          const Real a = edge(0, 1), b = edge(1, 2), c = edge(2, 0);
          const auto inside = (min(min(a, b), c) > -kSlack) | (max(max(a, b), c) < kSlack);
          pixels_end =
              append_lanes(inside & is_tiny & (last_u >= float(column)) & (last_v >= float(row)),
                           (row * kMaxSide + column) * kSize + first, pixels_end);
        }
      }
    }
  }
};

}  // namespace

Raster rasterize_triangles(Span<const Vec3f> projected, Span<const Triangle> triangles, int rows,
                           int columns, bool perspective) {
  Raster raster = blank(rows, columns);
  raster.weights = filled_vector<Vec3f>(raster.depth.size());
  const float min_depth = perspective ? 0 : -kInfinity<float>;
  std::vector<std::uint8_t> drawable(projected.size());
  for (size_t i = 0; i < projected.size(); ++i) {
    const Vec3f p = projected[i];
    drawable[i] = (p.x * 0 + p.y * 0 + p.z * 0 == 0) & (p.z > min_depth);  // finite, on vectors
  }
  Batch batch;
  for (size_t first = 0; first < triangles.size(); first += Batch::kSize) {
    checkpoint(Batch::kSize * kMaxSmallTriangle);
    const int count = static_cast<int>(std::min<size_t>(Batch::kSize, triangles.size() - first));
    for (int i = 0; i < Batch::kSize; ++i) {
      const Triangle t = triangles[first + std::min(i, count - 1)];
      check_corners(t, projected.size());
      const bool is_drawn = drawable[t[0]] & drawable[t[1]] & drawable[t[2]] & (i < count);
      for (int k = 0; k < 3; ++k) {
        batch.x[k][i] = is_drawn ? projected[t[k]].x : kNothing;
        batch.y[k][i] = is_drawn ? projected[t[k]].y : kNothing;
      }
    }
    batch.find_pixels(count, rows, columns);
    const auto shader = [&](size_t i) {
      return Shader(projected, triangles[first + i], first + i, perspective);
    };
    for (const std::uint32_t pixel : Span(batch.pixels, batch.pixels_end - batch.pixels)) {
      const int i = pixel % Batch::kSize, place = pixel / Batch::kSize;
      shader(i).shade(batch.top[i] + place / Batch::kMaxSide,
                      batch.left[i] + place % Batch::kMaxSide, columns, raster);
    }
    for (const std::int32_t i : Span(batch.wide, batch.wide_end - batch.wide)) {
      shader(i).draw(rows, columns, raster);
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
  auto image = filled_vector<float>(index.size() * channels, kNothing);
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
