#include "nasion/face/skin/radial_view.h"

#include <algorithm>
#include <limits>
#include <utility>

#include "nasion/face/fitting/crop.h"
#include "nasion/surface/raster.h"

namespace nasion::face {
namespace {

constexpr int kSide = RadialView::kSide;
constexpr float kPixelsPerRadian = 30;   // a pixel is then 2.5 mm wide at 75 mm
constexpr float kUsualWidth = 2.8f;      // millimetres; roughness is that of so wide a pixel
constexpr float kLayerDepth = 4;         // millimetres; a pixel's points within it are one surface
constexpr float kWideTriangle = 0.9f;    // pixels; the corners of narrower ones leave no gaps
constexpr float kMinPixelWeight = 0.1f;  // in points; with less, a pixel is a hole

// A point's shares of the four pixels around it.
struct Splat {
  explicit Splat(const Vec3f& projected) {
    const int column = static_cast<int>(projected.x), row = static_cast<int>(projected.y);
    const float x = projected.x - column, y = projected.y - row;
    const int first = row * kSide + column;
    pixels = {first, first + 1, first + kSide, first + kSide + 1};
    weights = {(1 - x) * (1 - y), x * (1 - y), (1 - x) * y, x * y};
  }
  std::array<std::int32_t, 4> pixels;
  std::array<float, 4> weights;
};

std::vector<Vec3f> projected(Span<const Vec3f> points) {
  std::vector<Vec3f> places(points.size());
  for (size_t i = 0; i < points.size(); ++i) places[i] = RadialView::project(points[i]);
  return places;
}

// Its depths are minus the distances.
Raster outermost(std::vector<Vec3f> places, Span<const Triangle> triangles) {
  for (Vec3f& place : places) place.z *= -1;
  return rasterize_triangles(places, triangles, kSide, kSide, false);
}

}  // namespace

Vec3f RadialView::project(const Vec3f& point) {
  const Vec3f ray = point - kHeadCenter;
  const float distance = norm(ray) + 1e-6f;
  const float scale = kPixelsPerRadian * std::sqrt(2 / (distance * (distance + ray.z) + 1e-6f));
  const auto place = [](float offset) {
    return std::max(0.0f, std::min(offset + (kSide - 1) / 2.0f, kSide - 1.001f));
  };
  return {place(ray.x * scale), place(ray.y * scale), distance};
}

std::int32_t RadialView::pixel_of(const Vec3f& point) {
  const Vec3f projected = project(point);
  return static_cast<int>(projected.y + 0.5f) * kSide + static_cast<int>(projected.x + 0.5f);
}

RadialView::RadialView(Span<const Vec3f> vertices, Span<const Triangle> triangles,
                       const LocalScan& scan, Span<const std::uint8_t> on_model, float tolerance,
                       const PatchOptions& options)
    : kinds(kPixels, Kind::kOutside),
      heights(kPixels),
      widths(kPixels),
      vertex(kPixels, -1),
      max_height_(options.max_height),
      max_depth_(options.max_depth),
      distances_(kPixels) {
  add_model(projected(vertices), triangles);
  std::vector<Vec3f> points = projected(scan.points);
  add_points(points, on_model);
  if (!scan.triangles.empty()) add_wide_triangles(std::move(points), scan.triangles, tolerance);
}

void RadialView::add_model(std::vector<Vec3f> vertices, Span<const Triangle> triangles) {
  const Raster model = outermost(std::move(vertices), triangles);
  for (int row = 1; row + 1 < kSide; ++row) {
    for (int pixel = row * kSide + 1; pixel + 1 < (row + 1) * kSide; ++pixel) {
      if (model.index[pixel] < 0) continue;
      kinds[pixel] = Kind::kEmpty;
      distances_[pixel] = -model.depth[pixel];
      widths[pixel] = distances_[pixel] / kPixelsPerRadian;
      vertex[pixel] = triangles[model.index[pixel]][0];
    }
  }
}

void RadialView::add_points(std::vector<Vec3f> points, Span<const std::uint8_t> on_model) {
  struct Surface {
    float outermost = -std::numeric_limits<float>::infinity();
    float on_model = 0, on_model_heights = 0, weight = 0, heights = 0, off_model = 0;
  };
  std::vector<Surface> surfaces(kPixels);
  for (size_t i = 0; i < points.size(); ++i) {
    const Splat splat(points[i]);
    float weight = 1e-9f, depth = 0;
    for (int k = 0; k < 4; ++k) {
      if (vertex[splat.pixels[k]] < 0) continue;
      weight += splat.weights[k];
      depth += splat.weights[k] * distances_[splat.pixels[k]];
    }
    const float height = points[i].z -= depth / weight;
    if (!in_range(height)) continue;
    for (int k = 0; k < 4; ++k) {
      Surface& surface = surfaces[splat.pixels[k]];
      if (splat.weights[k] > kMinPixelWeight)
        surface.outermost = std::max(surface.outermost, height);
      surface.on_model += on_model[i] * splat.weights[k];
      surface.on_model_heights += on_model[i] * splat.weights[k] * height;
      surface.off_model += !on_model[i] * splat.weights[k];
    }
  }
  const auto is_on_model = [](const Surface& surface) {
    return surface.on_model > kMinPixelWeight && 2 * surface.on_model > surface.off_model;
  };
  for (Surface& surface : surfaces) {
    if (is_on_model(surface)) surface.outermost = surface.on_model_heights / surface.on_model;
  }
  for (const Vec3f& point : points) {
    if (!in_range(point.z)) continue;
    const Splat splat(point);
    for (int k = 0; k < 4; ++k) {
      Surface& surface = surfaces[splat.pixels[k]];
      if (!(std::abs(point.z - surface.outermost) < kLayerDepth)) continue;
      surface.weight += splat.weights[k];
      surface.heights += splat.weights[k] * point.z;
    }
  }
  for (int pixel = 0; pixel < kPixels; ++pixel) {
    const Surface& surface = surfaces[pixel];
    if (vertex[pixel] < 0 || !(surface.weight > kMinPixelWeight)) continue;
    heights[pixel] = surface.heights / surface.weight;
    kinds[pixel] = is_on_model(surface) ? Kind::kOnModel
                   : heights[pixel] > 0 ? Kind::kBefore
                                        : Kind::kBehind;
  }
}

// Between a coarse mesh's points, its triangles say where the surface is.
void RadialView::add_wide_triangles(std::vector<Vec3f> points, Span<const Triangle> triangles,
                                    float tolerance) {
  std::vector<Triangle> wide;
  for (const Triangle& triangle : triangles) {
    const Vec3f &a = points[triangle[0]], &b = points[triangle[1]], &c = points[triangle[2]];
    const auto span = [](float p, float q, float r) {
      return std::max({p, q, r}) - std::min({p, q, r});
    };
    const float width = std::max(span(a.x, b.x, c.x), span(a.y, b.y, c.y));
    if (width > kWideTriangle && width < kSide / 4) wide.push_back(triangle);
  }
  const Raster scan = outermost(std::move(points), wide);
  for (int pixel = 0; pixel < kPixels; ++pixel) {
    const float height = -scan.depth[pixel] - distances_[pixel];
    if (vertex[pixel] < 0 || !in_range(height)) continue;
    const bool is_over_inner_surface = kinds[pixel] == Kind::kBehind && height > heights[pixel];
    const bool is_other_surface =
        has_surface(pixel) && !(std::abs(height - heights[pixel]) < kLayerDepth);
    if (is_other_surface && !is_over_inner_surface) continue;
    heights[pixel] = height;
    if (kinds[pixel] == Kind::kOnModel) continue;
    kinds[pixel] = height > tolerance    ? Kind::kBefore
                   : height < -tolerance ? Kind::kBehind
                                         : Kind::kOnModel;
  }
}

float RadialView::roughness(std::int32_t pixel) const {
  float largest = 0;
  for (const std::int32_t step : {1, kSide}) {
    if (!has_surface(pixel - step) || !has_surface(pixel + step)) continue;
    const float bend = heights[pixel - step] - 2 * heights[pixel] + heights[pixel + step];
    largest = std::max(largest, std::abs(bend));
  }
  return largest * kUsualWidth / widths[pixel];
}

float RadialView::area(Span<const std::int32_t> pixels) const {
  float sum = 0;
  for (const std::int32_t pixel : pixels) sum += widths[pixel] * widths[pixel];
  return sum;
}

std::vector<RadialView::Pixels> RadialView::components(std::vector<std::uint8_t> marked) {
  std::vector<Pixels> found;
  for (std::int32_t first = 0; first < kPixels; ++first) {
    if (!marked[first]) continue;
    marked[first] = false;
    Pixels& pixels = found.emplace_back(1, first);
    for (size_t next = 0; next < pixels.size(); ++next) {
      for (const std::int32_t step : kSteps) {
        const std::int32_t neighbor = pixels[next] + step;
        if (std::exchange(marked[neighbor], false)) pixels.push_back(neighbor);
      }
    }
  }
  return found;
}

}  // namespace nasion::face
