// From a depth image to points.
#pragma once

#include <cstdint>
#include <cstring>
#include <limits>
#include <vector>

#include "nasion/math/span.h"
#include "nasion/math/vec.h"
#include "nasion/surface/lens.h"

namespace nasion::io {

// Cameras say "no reading" with zero or with the greatest 16-bit count, which conversions keep.
template <class Depth>
bool is_measured(Depth depth) {
  return (depth > 0) & (depth <= std::numeric_limits<Depth>::max()) & (depth != Depth(65535));
}

template <class Depth>
size_t count_measured(Span<const Depth> depths) {
  size_t count = 0;
  for (const Depth depth : depths) count += is_measured(depth);
  return count;
}

template <class Depth>
struct DepthFrame {
  Span<const Depth> depths;
  size_t width;
  float millimeters_per_count;
  Span<const std::uint8_t> image;  // empty, or three bytes a pixel
};

// With room for the measured pixels.
struct BackProjection {
  Span<Vec3f> points;
  Span<std::int32_t> pixels;  // row × width + column
  Span<std::uint8_t> colors;
};

// Writes each measured pixel's point, row by row. ray(row, column) gives its x / z and y / z.
template <class Depth, class Ray>
void back_project_along(const DepthFrame<Depth>& frame, const Ray& ray, const BackProjection& out) {
  if (frame.depths.empty()) return;
  size_t count = 0;
  for (size_t row = 0; row < frame.depths.size() / frame.width; ++row) {
    for (size_t column = 0, pixel = row * frame.width; column < frame.width; ++column, ++pixel) {
      if (count == out.points.size()) return;
      // A hole is written too, then overwritten: speckled frames would defeat a branch.
      const float z = static_cast<float>(frame.depths[pixel]) * frame.millimeters_per_count;
      const Vec2<float> slope = ray(row, column);
      out.points[count] = {slope.x * z, slope.y * z, z};
      out.pixels[count] = static_cast<std::int32_t>(pixel);
      if (!frame.image.empty()) std::memcpy(&out.colors[3 * count], &frame.image[3 * pixel], 3);
      count += is_measured(frame.depths[pixel]);
    }
  }
}

// `rays` are those of `pixel_rays`, or empty for a camera without distortion.
template <class Depth>
void back_project(const DepthFrame<Depth>& frame, const Pinhole& camera,
                  Span<const Vec2<float>> rays, const BackProjection& out) {
  if (frame.depths.empty()) return;
  if (!rays.empty()) {
    const auto ray = [&](size_t row, size_t column) { return rays[row * frame.width + column]; };
    return back_project_along(frame, ray, out);
  }
  const auto slopes = [](size_t count, double center, double focal_length) {
    std::vector<float> values(count);
    for (size_t i = 0; i < count; ++i) {
      values[i] = static_cast<float>((static_cast<double>(i) - center) / focal_length);
    }
    return values;
  };
  const std::vector<float> x = slopes(frame.width, camera.cx, camera.fx);
  const std::vector<float> y = slopes(frame.depths.size() / frame.width, camera.cy, camera.fy);
  const auto ray = [&](size_t row, size_t column) { return Vec2<float>{x[column], y[row]}; };
  back_project_along(frame, ray, out);
}

}  // namespace nasion::io
