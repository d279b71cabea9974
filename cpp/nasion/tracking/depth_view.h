// A depth camera's frame, read on its own grid. x is right, y down and z away, in millimetres.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>

#include "nasion/math/color.h"
#include "nasion/math/span.h"
#include "nasion/math/vec.h"
#include "nasion/surface/lens.h"

namespace nasion::tracking {

// It owns nothing: the pixels and the lens must outlive it.
struct DepthView {
  // Row by row, as counts or as floats; one of the two is empty.
  Span<const std::uint16_t> counts;
  Span<const float> floats;
  Span<const Color> colors;  // empty for none
  int rows = 0, columns = 0;
  float millimeters_per_count = 1;
  Pinhole camera{};
  const Lens* lens = nullptr;  // none for a camera without distortion

  // 0 for a hole.
  float depth(int row, int column) const {
    const size_t pixel = static_cast<size_t>(row) * columns + column;
    const float value = counts.empty() ? floats[pixel] : counts[pixel];
    return value > 0 && value != 65535 && value < 1e30f ? value * millimeters_per_count : 0;
  }

  // The column and the row at which a point before the camera appears.
  Vec2<float> project(const Vec3f& point) const {
    Vec2<float> slope{point.x / point.z, point.y / point.z};
    if (lens) {
      const Vec2<double> bent = lens->distort({slope.x, slope.y});
      slope = {static_cast<float>(bent.x), static_cast<float>(bent.y)};
    }
    return {slope.x * static_cast<float>(camera.fx) + static_cast<float>(camera.cx),
            slope.y * static_cast<float>(camera.fy) + static_cast<float>(camera.cy)};
  }

  // The point at this depth that a pixel shows.
  Vec3f unproject(int row, int column, float z) const {
    Vec2<double> slope{(column - camera.cx) / camera.fx, (row - camera.cy) / camera.fy};
    if (lens) slope = lens->undistort(slope);
    return {static_cast<float>(slope.x) * z, static_cast<float>(slope.y) * z, z};
  }

  bool contains(Vec2<float> place) const {
    return place.x >= 0 && place.y >= 0 && place.x < columns - 1 && place.y < rows - 1;
  }

  // Between the four pixels about a place that it contains. Holes among them are left out, and 0 is
  // given if those are most, or if the others are over `max_step` apart, as across an outline.
  float depth_at(Vec2<float> place, float max_step) const {
    const int column = static_cast<int>(place.x), row = static_cast<int>(place.y);
    const float x = place.x - column, y = place.y - row;
    const float depths[] = {depth(row, column), depth(row, column + 1), depth(row + 1, column),
                            depth(row + 1, column + 1)};
    const float shares[] = {(1 - x) * (1 - y), x * (1 - y), (1 - x) * y, x * y};
    float sum = 0, total = 0, nearest = 1e30f, farthest = 0;
    for (int k = 0; k < 4; ++k) {
      sum += shares[k] * depths[k];
      total += depths[k] > 0 ? shares[k] : 0;
      nearest = std::min(nearest, depths[k] > 0 ? depths[k] : 1e30f);
      farthest = std::max(farthest, depths[k]);
    }
    return total > 0.5f && farthest - nearest < max_step ? sum / total : 0;
  }

  // To a place that it contains.
  size_t nearest_pixel(Vec2<float> place) const {
    return static_cast<size_t>(static_cast<int>(place.y + 0.5f) * columns +
                               static_cast<int>(place.x + 0.5f));
  }
  const Color& color_at(Vec2<float> place) const { return colors[nearest_pixel(place)]; }
};

}  // namespace nasion::tracking
