#include "nasion/face/skin/radial_view.h"

#include <algorithm>
#include <limits>
#include <utility>

#include "nasion/face/fitting/crop.h"
#include "nasion/face/measured_points.h"
#include "nasion/math/blockwise.h"
#include "nasion/math/lanes.h"
#include "nasion/surface/raster.h"

namespace nasion::face {
namespace {

constexpr int kSide = RadialView::kSide;
constexpr float kPixelsPerRadian = 30;   // a pixel is then 2.5 mm wide at 75 mm
constexpr float kUsualWidth = 2.8f;      // millimetres; roughness is that of so wide a pixel
constexpr float kLayerDepth = 4;         // millimetres; a pixel's points within it are one surface
constexpr float kWideTriangle = 0.9f;    // pixels; the corners of narrower ones leave no gaps
constexpr float kMinPixelWeight = 0.1f;  // in points; with less, a pixel is a hole

// A point's shares of the four pixels of the cell that it lies in, which is named for the first.
struct Splat {
  explicit Splat(const Vec3f& projected) {
    const int column = static_cast<int>(projected.x), row = static_cast<int>(projected.y);
    const float x = projected.x - column, y = projected.y - row;
    cell = row * kSide + column;
    weights =
        (Four(1, 0, 1, 0) + Four(-1, 1, -1, 1) * x) * (Four(1, 1, 0, 0) + Four(-1, -1, 1, 1) * y);
  }
  std::int32_t cell;
  Four weights;
};
constexpr int kCorners[] = {0, 1, kSide, kSide + 1};

Four at_corners(const float* image, std::int32_t cell) {
  const float* at = image + cell;
  return {at[0], at[1], at[kSide], at[kSide + 1]};
}

// Sums are kept by cell, with a lane for each corner, so that a point costs one addition, not four.
// This joins what the four cells about each pixel hold for it.
template <class Cell, class Join>
std::vector<float> by_pixel(const std::vector<Cell>& cells, Four Cell::* part, const Join& join) {
  std::vector<float> image(RadialView::kPixels);
  for (int pixel = kSide + 1; pixel < RadialView::kPixels; ++pixel) {
    const auto of = [&](int k) {
      return reinterpret_cast<const float*>(&(cells[pixel - kCorners[k]].*part))[k];
    };
    image[pixel] = join(join(of(0), of(1)), join(of(2), of(3)));
  }
  return image;
}

struct Layers {
  Four outermost{-kInfinity<float>}, on_model{0}, on_model_heights{0}, all{0};

  void operator+=(const Layers& other) {
    outermost = max(outermost, other.outermost);
    on_model += other.on_model, on_model_heights += other.on_model_heights, all += other.all;
  }
};

struct Layer {
  Four weights{0}, heights{0};

  void operator+=(const Layer& other) { weights += other.weights, heights += other.heights; }
};

std::int32_t nearest_pixel(const Vec3f& projected) {
  return static_cast<int>(projected.y + 0.5f) * kSide + static_cast<int>(projected.x + 0.5f);
}

Buffer<Vec3f> projected(Span<const Vec3f> points) {
  return mapped(points.size(), [=](size_t i) { return RadialView::project(points[i]); });
}

// Its depths are minus the distances.
Raster outermost(Buffer<Vec3f> places, Span<const Triangle> triangles) {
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

std::int32_t RadialView::pixel_of(const Vec3f& point) { return nearest_pixel(project(point)); }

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
  Buffer<Vec3f> points = projected(scan.points);
  pixel_of_point =
      mapped(points.size(), [at = points.data()](size_t i) { return nearest_pixel(at[i]); });
  add_points(points, on_model);
  if (!scan.triangles.empty()) add_wide_triangles(points, scan.triangles, tolerance);
}

void RadialView::add_model(Buffer<Vec3f> vertices, Span<const Triangle> triangles) {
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

void RadialView::add_points(Span<const Vec3f> points, Span<const std::uint8_t> on_model) {
  // Over the model; NaN beyond the options' range.
  Buffer<float> over(points.size());
  const auto layers = summed_blocks(points.size(), kPixels, Layers{}, [&](size_t i, Layers* cells) {
    const Splat splat(points[i]);
    const Four distances = at_corners(distances_.data(), splat.cell);
    const Four weights = select(distances > 0, splat.weights, Four(0));
    const float height =
        points[i].z - reduce_add(weights * distances) / (reduce_add(weights) + 1e-9f);
    over[i] = in_range(height) ? height : NAN;
    if (!in_range(height)) return;
    const Four on = splat.weights * float(on_model[i]);
    cells[splat.cell] += {select(splat.weights > kMinPixelWeight, Four(height), Layers{}.outermost),
                          on, on * height, splat.weights};
  });
  const std::plus<float> add;
  const auto on = by_pixel(layers, &Layers::on_model, add),
             all = by_pixel(layers, &Layers::all, add);
  const auto on_heights = by_pixel(layers, &Layers::on_model_heights, add);
  auto chosen =
      by_pixel(layers, &Layers::outermost, [](float a, float b) { return std::max(a, b); });
  const auto is_on_model = [&](int pixel) {
    return (on[pixel] > kMinPixelWeight) & (3 * on[pixel] > all[pixel]);
  };
  for (int pixel = 0; pixel < kPixels; ++pixel) {
    const float mean = on_heights[pixel] / on[pixel];
    chosen[pixel] = is_on_model(pixel) ? mean : chosen[pixel];
  }

  const auto layer = summed_blocks(points.size(), kPixels, Layer{}, [&](size_t i, Layer* cells) {
    if (std::isnan(over[i])) return;
    const Splat splat(points[i]);
    const auto is_in_layer = abs(at_corners(chosen.data(), splat.cell) - over[i]) < kLayerDepth;
    const Four weights = select(is_in_layer, splat.weights, Four(0));
    cells[splat.cell] += {weights, weights * over[i]};
  });
  const auto weights = by_pixel(layer, &Layer::weights, add),
             sums = by_pixel(layer, &Layer::heights, add);
  for (int pixel = 0; pixel < kPixels; ++pixel) {
    if (vertex[pixel] < 0 || !(weights[pixel] > kMinPixelWeight)) continue;
    heights[pixel] = sums[pixel] / weights[pixel];
    kinds[pixel] = is_on_model(pixel)   ? Kind::kOnModel
                   : heights[pixel] > 0 ? Kind::kBefore
                                        : Kind::kBehind;
  }
}

// Between a coarse mesh's points, its triangles say where the surface is.
void RadialView::add_wide_triangles(Span<const Vec3f> points, Span<const Triangle> triangles,
                                    float tolerance) {
  const auto is_wide = [=, at = points.data()](size_t t) {
    const Vec3f &a = at[triangles[t][0]], &b = at[triangles[t][1]], &c = at[triangles[t][2]];
    const auto span = [](float p, float q, float r) {
      return std::max(std::max(std::abs(p - q), std::abs(q - r)), std::abs(r - p));
    };
    const float width = std::max(span(a.x, b.x, c.x), span(a.y, b.y, c.y));
    return (width > kWideTriangle) & (width < kSide / 4);
  };
  const Buffer<std::int32_t> chosen = indices_where(triangles.size(), is_wide);
  // With corners of their own, so that the rest of the points cost nothing more.
  const auto corner = [&](size_t i) { return points[triangles[chosen[i / 3]][i % 3]]; };
  const auto wide = mapped(chosen.size(), [](size_t i) {
    const auto first = static_cast<std::int32_t>(3 * i);
    return Triangle{first, first + 1, first + 2};
  });
  const Raster scan = outermost(mapped(3 * chosen.size(), corner), wide);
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
