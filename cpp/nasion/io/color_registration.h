// The colours of a depth image's points, from a second lens.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <optional>
#include <vector>

#include "nasion/math/span.h"
#include "nasion/math/vec.h"
#include "nasion/surface/lens.h"

namespace nasion::io {

struct ColorView {
  Span<const std::uint8_t> image;  // three bytes a pixel
  int rows, columns;
  Pinhole pinhole;
  std::optional<Lens> lens;
  std::array<double, 12> color_from_depth;  // 3 × 4, row by row, in the points' unit
};

namespace detail {

// A surface hides another if the step between the lenses shifts it past by so many depth pixels.
// Under that, a steep slope or its noise would hide itself.
constexpr double kMinParallax = 1.5;
constexpr double kMinScale = 1e-6;  // cells a pixel; it keeps absurd focal lengths finite
constexpr double kSlopeStep = 0.02, kMaxSlope = 10;  // of x / z; no lens sees past 84°

// Past this distance from the axis, a lens's polynomial folds points back into the image.
inline double max_slope(const Lens& lens) {
  double slope = 0;
  for (double reached = 0; slope < kMaxSlope; slope += kSlopeStep) {
    const double next = lens.distort({slope + kSlopeStep, 0}).x;
    if (!(next > reached)) break;
    reached = next;
  }
  return slope;
}

struct ImagePoint {
  float column, row, inverse_depth;  // the last is 0 outside the image
};

inline std::vector<ImagePoint> project(Span<const Vec3f> points, const ColorView& view) {
  const double limit = view.lens ? max_slope(*view.lens) : kMaxSlope;
  const auto& m = view.color_from_depth;
  std::vector<ImagePoint> projected(points.size());
  for (size_t i = 0; i < points.size(); ++i) {
    const auto along = [&, p = points[i]](size_t k) {
      return m[k] * p.x + m[k + 1] * p.y + m[k + 2] * p.z + m[k + 3];
    };
    const double inverse_depth = 1 / along(8);
    Vec2<double> at{along(0) * inverse_depth, along(4) * inverse_depth};
    if (!(inverse_depth > 0 && at.x * at.x + at.y * at.y < limit * limit)) continue;
    if (view.lens) at = view.lens->distort(at);
    const double u = at.x * view.pinhole.fx + view.pinhole.cx;
    const double v = at.y * view.pinhole.fy + view.pinhole.cy;
    if (!(u >= -0.5 && u < view.columns - 0.5 && v >= -0.5 && v < view.rows - 0.5)) continue;
    projected[i] = {static_cast<float>(std::clamp(u, 0.0, view.columns - 1.0)),
                    static_cast<float>(std::clamp(v, 0.0, view.rows - 1.0)),
                    static_cast<float>(inverse_depth)};
  }
  return projected;
}

inline void sample_bilinear(const ColorView& view, const ImagePoint& at, std::uint8_t* color) {
  const int column = static_cast<int>(at.column), row = static_cast<int>(at.row);
  const float x = at.column - static_cast<float>(column), y = at.row - static_cast<float>(row);
  const size_t line = 3 * static_cast<size_t>(view.columns);
  const size_t right = column + 1 < view.columns ? 3 : 0, below = row + 1 < view.rows ? line : 0;
  const std::uint8_t* p = &view.image[row * line + 3 * static_cast<size_t>(column)];
  for (int channel = 0; channel < 3; ++channel, ++p) {
    const float upper = p[0] * (1 - x) + p[right] * x;
    const float lower = p[below] * (1 - x) + p[below + right] * x;
    color[channel] = static_cast<std::uint8_t>(upper + (lower - upper) * y + 0.5f);
  }
}

}  // namespace detail

// Three bytes a point; black for one that is outside the colour image, or hidden from its lens.
// depth_focal: the depth camera's focal length in pixels, which says how dense the points are.
inline std::vector<std::array<std::uint8_t, 3>> colors_from_view(Span<const Vec3f> points,
                                                                 double depth_focal,
                                                                 const ColorView& view) {
  const std::vector<detail::ImagePoint> projected = detail::project(points, view);

  // A z-buffer with cells no finer than the points, each of which covers the four about it.
  const auto scale =
      static_cast<float>(std::clamp(depth_focal / view.pinhole.fx, detail::kMinScale, 1.0));
  const auto cell = [scale](float pixel) { return static_cast<size_t>(pixel * scale); };
  const size_t width = cell(static_cast<float>(view.columns)) + 2;
  std::vector<float> nearest(width * (cell(static_cast<float>(view.rows)) + 2));
  for (const auto& at : projected) {
    float* corner = &nearest[cell(at.row) * width + cell(at.column)];
    for (float* z : {corner, corner + 1, corner + width, corner + width + 1}) {
      *z = std::max(*z, at.inverse_depth);
    }
  }

  const auto& m = view.color_from_depth;
  const double parallax = std::hypot(m[3], m[7], m[11]) * depth_focal;
  const float half = 0.5f / scale;
  std::vector<std::array<std::uint8_t, 3>> colors(points.size());
  for (size_t i = 0; i < points.size(); ++i) {
    const detail::ImagePoint& at = projected[i];
    if (at.inverse_depth == 0) continue;
    const float front = nearest[cell(at.row + half) * width + cell(at.column + half)];
    if (parallax * (front - at.inverse_depth) > detail::kMinParallax) continue;
    detail::sample_bilinear(view, at, colors[i].data());
  }
  return colors;
}

}  // namespace nasion::io
