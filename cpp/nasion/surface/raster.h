// Z-buffers. Input is already projected: x is the column, y the row (pixel centres at whole
// numbers) and z the depth, of which the least wins.
//
// Pineda, "A parallel algorithm for polygon rasterization", 1988.
#pragma once

#include <cstdint>
#include <vector>

#include "nasion/math/span.h"
#include "nasion/math/vec.h"

namespace nasion {

// Row-major images. Where nothing is seen the depth is NaN and the index is -1.
struct Raster {
  std::vector<float> depth;
  std::vector<std::int32_t> index;  // of the triangle, or of the point
  std::vector<Vec3f> weights;       // barycentric; empty for points
};

// Draws both sides of every triangle whose corners are finite. With `perspective`, depth and
// weights are those of the ray's hit in space, and a triangle needs positive depths to be drawn.
Raster rasterize_triangles(Span<const Vec3f> projected, Span<const Triangle> triangles, int rows,
                           int columns, bool perspective);

// Keeps the nearest of the points that fall in each pixel.
Raster rasterize_points(Span<const Vec3f> projected, int rows, int columns);

// Blends `channels` values a vertex into an image with as many channels; NaN where nothing is seen.
std::vector<float> interpolate(Span<const std::int32_t> index, Span<const Vec3f> weights,
                               Span<const Triangle> triangles, Span<const float> values,
                               size_t channels);

}  // namespace nasion
