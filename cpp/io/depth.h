#pragma once

#include <cstdint>
#include <cstring>
#include <limits>
#include <vector>

#include "core/span.h"
#include "core/vec.h"

namespace nasion::io {

struct Pinhole {
  double fx, fy, cx, cy;
};

template <class Depth>
bool is_measured(Depth depth) {
  return depth > 0 && depth <= std::numeric_limits<Depth>::max();
}

template <class Depth>
size_t count_measured(Span<const Depth> depths) {
  size_t count = 0;
  for (const Depth depth : depths) count += is_measured(depth);
  return count;
}

// Writes the point of each measured pixel, row by row, until `points` is full. `image` is empty or
// has three bytes a pixel, which go to `colors`.
template <class Depth>
void back_project(Span<const Depth> depths, size_t width, const Pinhole& camera,
                  float millimetres_a_count, Span<const std::uint8_t> image, Span<Vec3f> points,
                  Span<std::uint8_t> colors) {
  if (depths.empty()) return;
  std::vector<float> x_over_z(width);
  for (size_t column = 0; column < width; ++column) {
    x_over_z[column] = static_cast<float>((static_cast<double>(column) - camera.cx) / camera.fx);
  }
  size_t count = 0;
  for (size_t row = 0; row < depths.size() / width; ++row) {
    const auto y_over_z = static_cast<float>((static_cast<double>(row) - camera.cy) / camera.fy);
    for (size_t column = 0, pixel = row * width; column < width; ++column, ++pixel) {
      if (count == points.size()) return;
      // A hole is written too, then overwritten: speckled frames would defeat a branch.
      const float z = static_cast<float>(depths[pixel]) * millimetres_a_count;
      points[count] = {x_over_z[column] * z, y_over_z * z, z};
      if (!image.empty()) std::memcpy(&colors[3 * count], &image[3 * pixel], 3);
      count += is_measured(depths[pixel]);
    }
  }
}

}  // namespace nasion::io
