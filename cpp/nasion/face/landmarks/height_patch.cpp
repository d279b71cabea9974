#include "nasion/face/landmarks/height_patch.h"

#include <algorithm>

#include "nasion/face/measured_points.h"
#include "nasion/math/lanes.h"
#include "nasion/surface/raster.h"

namespace nasion::face {
namespace {

// Changing any number in this file needs the landmarks' regressors retrained.
using Image = HeightPatch::Image;
constexpr int kSide = HeightPatch::kSide;
constexpr float kMiddle = (kSide - 1) / 2.0f, kHalfWidth = kSide * HeightPatch::kPixel / 2;
constexpr int kBroadRounds = 6;  // of the binomial filter: a Gaussian of about 2 mm
// The features' grids: places along a side, and millimetres between them.
constexpr int kFineSide = 14, kCoarseSide = 7, kCoverageSide = 3;
constexpr float kFineStep = 1.25f, kCoarseStep = 4, kCoverageStep = 5;
// Millimetres that make a feature of 1. Relief levels off there, so that a spike counts little.
constexpr float kReliefScale = 0.7f, kHeightScale = 5;
constexpr float kDarkLevel = 8;     // grey levels; added, since the hue of black is noise
constexpr float kFullSplat = 0.5f;  // in points; a pixel with fewer is partly filled from around it

float redness_of(const Color& color) {
  static const auto logarithms = [] {
    std::array<float, 256> table;
    for (size_t level = 0; level < table.size(); ++level)
      table[level] = std::log(level + kDarkLevel);
    return table;
  }();
  return logarithms[color[0]] - logarithms[color[1]];
}

Vec3f in_pixels(const Vec3f& local) {
  return {local.x / HeightPatch::kPixel + kMiddle, local.y / HeightPatch::kPixel + kMiddle,
          -local.z};
}

// Where so many millimetres from the middle lie, between a pixel and the next.
struct Between {
  int pixel = 0;
  float share = 0;

  Between() = default;
  explicit Between(float offset) {
    const float place =
        std::max(0.0f, std::min(offset / HeightPatch::kPixel + kMiddle, kSide - 1.001f));
    pixel = static_cast<int>(place), share = place - pixel;
  }
  float mix(float first, float second) const { return first + share * (second - first); }
};

// By (1, 2, 1) along both axes.
Image blurred(const Image& image) {
  Image down, both;
  for (int row = 0; row < kSide; ++row) {
    const float* above = &image[std::max(row - 1, 0) * kSide];
    const float* below = &image[std::min(row + 1, kSide - 1) * kSide];
    for (int c = 0; c < kSide; ++c)
      down[row * kSide + c] = above[c] + 2 * image[row * kSide + c] + below[c];
  }
  for (int row = 0; row < kSide; ++row) {
    const float* in = &down[row * kSide];
    float* out = &both[row * kSide];
    for (int c = 1; c + 1 < kSide; ++c) out[c] = (in[c - 1] + 2 * in[c] + in[c + 1]) / 16;
    out[0] = (3 * in[0] + in[1]) / 16;
    out[kSide - 1] = (in[kSide - 2] + 3 * in[kSide - 1]) / 16;
  }
  return both;
}

// Pixels of less than full weight take the rest from an image of half the size: Gortler,
// Grzeszczuk, Szeliski and Cohen, "The lumigraph" (1996).
template <int kWidth>
void pull_push(float* values, const float* weights) {
  if constexpr (kWidth > 1) {
    constexpr int kHalf = kWidth / 2;
    std::array<float, kHalf * kHalf> means{}, totals{};
    for (int row = 0; row < kWidth; ++row) {
      for (int column = 0; column < kWidth; ++column) {
        const int pixel = row * kWidth + column, parent = row / 2 * kHalf + column / 2;
        means[parent] += weights[pixel] * values[pixel];
        totals[parent] += weights[pixel];
      }
    }
    for (size_t i = 0; i < means.size(); ++i) {
      means[i] /= totals[i] + 1e-9f;
      totals[i] = std::min(totals[i], 1.0f);
    }
    pull_push<kHalf>(means.data(), totals.data());
    const auto beside = [](int place) {
      return std::clamp(place / 2 + place % 2 * 2 - 1, 0, kHalf - 1);
    };
    for (int pixel = 0; pixel < kWidth * kWidth; ++pixel) {
      if (weights[pixel] >= 1) continue;
      const int row = pixel / kWidth, column = pixel % kWidth;
      const float *near = &means[row / 2 * kHalf], *far = &means[beside(row) * kHalf];
      const float around = (9 * near[column / 2] + 3 * (near[beside(column)] + far[column / 2]) +
                            far[beside(column)]) /
                           16;
      values[pixel] = around + weights[pixel] * (values[pixel] - around);
    }
  }
}

// For each point, a bit for each of these patches that holds it.
Buffer<std::int32_t> patches_of_points(Span<const Vec3f> points, Span<const Rigid3f> frames) {
  using Bits = Lanes<std::int32_t>;
  Buffer<std::int32_t> bits(points.size() + Bits::size);
  parallel_for(points.size(), kItemsPerBlock, [&](size_t begin, size_t end) {
    for (size_t first = begin; first < end; first += Bits::size) {
      const Packet<float> packet = load_packet(&points[first], end - first);
      Bits own(0);
      for (size_t k = 0; k < frames.size(); ++k) {
        const Packet<float> local = moved(frames[k], packet);
        const auto inside = (max(abs(local.x), abs(local.y)) < kHalfWidth) &
                            (abs(local.z) < HeightPatch::kMaxHeight);
        own = select(xsimd::batch_bool_cast<std::int32_t>(inside), own | Bits(1 << k), own);
      }
      own.store_unaligned(&bits[first]);
    }
  });
  return bits;
}

// For each patch, the triangles that have a corner in it, or the points if there are no triangles.
std::vector<std::vector<std::int32_t>> contents(const LocalScan& scan, Span<const Rigid3f> frames) {
  const Buffer<std::int32_t> bits = patches_of_points(scan.points, frames);
  std::vector<std::vector<std::int32_t>> lists(frames.size());
  const bool is_mesh = !scan.triangles.empty();
  const auto patches_of = [=, own = bits.data(), triangles = scan.triangles.data()](size_t i) {
    return is_mesh ? own[triangles[i][0]] | own[triangles[i][1]] | own[triangles[i][2]] : own[i];
  };
  for (const std::int32_t i :
       indices_where(is_mesh ? scan.triangles.size() : scan.points.size(), patches_of)) {
    for (std::uint32_t rest = patches_of(i); rest; rest &= rest - 1)
      lists[lowest_bit(rest)].push_back(i);
  }
  return lists;
}

}  // namespace

std::vector<HeightPatch> HeightPatch::around(const LocalScan& scan, Span<const Rigid3f> frames) {
  constexpr size_t kAtOnce = 31;  // a bit each
  std::vector<HeightPatch> patches(frames.size());
  for (size_t first = 0; first < frames.size(); first += kAtOnce) {
    const auto lists = contents(scan, {&frames[first], std::min(kAtOnce, frames.size() - first)});
    const size_t per_thread = scan.points.size() < kItemsPerBlock ? kAtOnce : 1;
    parallel_for(lists.size(), per_thread, [&](size_t begin, size_t end) {
      for (size_t k = begin; k < end; ++k) {
        HeightPatch& patch = patches[first + k];
        if (scan.triangles.empty()) {
          patch.splat(scan, frames[first + k], lists[k]);
        } else {
          patch.draw(scan, frames[first + k], lists[k]);
        }
        patch.finish(!scan.colors.empty());
      }
    });
  }
  return patches;
}

void HeightPatch::draw(const LocalScan& scan, const Rigid3f& frame,
                       Span<const std::int32_t> triangles) {
  std::vector<Vec3f> corners(3 * triangles.size());
  std::vector<Triangle> own(triangles.size());
  for (std::int32_t t = 0; t < static_cast<std::int32_t>(own.size()); ++t) {
    for (int k = 0; k < 3; ++k) corners[3 * t + k] = scan.points[scan.triangles[triangles[t]][k]];
    own[t] = {3 * t, 3 * t + 1, 3 * t + 2};
  }
  const Rigid3f own_frame = frame;  // can't alias the corners, so the loop runs on vectors
  for (Vec3f& corner : corners) corner = in_pixels(own_frame(corner));
  const Raster raster = rasterize_triangles(corners, own, kSide, kSide, false);
  for (size_t pixel = 0; pixel < heights_.size(); ++pixel) {
    if (!(std::abs(raster.depth[pixel]) < kMaxHeight)) continue;
    heights_[pixel] = -raster.depth[pixel];
    coverage_[pixel] = 1;
    if (scan.colors.empty()) continue;
    const Triangle& triangle = scan.triangles[triangles[raster.index[pixel]]];
    for (int k = 0; k < 3; ++k)
      redness_[pixel] += raster.weights[pixel][k] * redness_of(scan.colors[triangle[k]]);
  }
}

void HeightPatch::splat(const LocalScan& scan, const Rigid3f& frame,
                        Span<const std::int32_t> points) {
  for (const std::int32_t i : points) {
    const Vec3f place = in_pixels(frame(scan.points[i]));
    const int column = std::clamp(static_cast<int>(place.x), 0, kSide - 2);
    const int row = std::clamp(static_cast<int>(place.y), 0, kSide - 2);
    const float x = std::clamp(place.x - column, 0.0f, 1.0f),
                y = std::clamp(place.y - row, 0.0f, 1.0f);
    const float redness = scan.colors.empty() ? 0 : redness_of(scan.colors[i]);
    for (int k = 0; k < 4; ++k) {
      const int pixel = (row + k / 2) * kSide + column + k % 2;
      const float weight = (k % 2 ? x : 1 - x) * (k / 2 ? y : 1 - y);
      heights_[pixel] -= weight * place.z;
      redness_[pixel] += weight * redness;
      coverage_[pixel] += weight;
    }
  }
  for (size_t pixel = 0; pixel < heights_.size(); ++pixel) {
    heights_[pixel] /= coverage_[pixel] + 1e-9f;
    redness_[pixel] /= coverage_[pixel] + 1e-9f;
    coverage_[pixel] = std::min(coverage_[pixel] / kFullSplat, 1.0f);
  }
}

void HeightPatch::finish(bool has_color) {
  pull_push<kSide>(heights_.data(), coverage_.data());
  if (has_color) pull_push<kSide>(redness_.data(), coverage_.data());
  coverage_ = blurred(blurred(coverage_));
  heights_ = broad_ = blurred(heights_);
  for (int round = 0; round < kBroadRounds; ++round) broad_ = blurred(broad_);
  for (size_t pixel = 0; pixel < relief_.size(); ++pixel) {
    const float relief = (heights_[pixel] - broad_[pixel]) / kReliefScale;
    relief_[pixel] = 2 * relief / std::sqrt(1 + relief * relief);
  }
}

float HeightPatch::sample(const Image& image, float x, float y) {
  const Between column(x), row(y);
  const float* at = &image[row.pixel * kSide + column.pixel];
  return row.mix(column.mix(at[0], at[1]), column.mix(at[kSide], at[kSide + 1]));
}

std::array<float, HeightPatch::kFeatures> HeightPatch::features(float x, float y) const {
  std::array<float, kFeatures> features{};
  float* out = features.data();
  const auto add_grid = [&](const Image& image, int side, float step, float zero, float scale) {
    // Each row and each column is placed among the pixels once.
    Between columns[kFineSide];
    const float half = (side - 1) / 2.0f;
    for (int i = 0; i < side; ++i) columns[i] = Between(x + (i - half) * step);
    for (int i = 0; i < side; ++i) {
      const Between row(y + (i - half) * step);
      const float* above = &image[row.pixel * kSide];
      float line[kSide];
      for (int c = 0; c < kSide; ++c)
        line[c] = (row.mix(above[c], above[c + kSide]) - zero) / scale;
      for (const Between& column : Span(columns, side)) {
        *out++ = column.mix(line[column.pixel], line[column.pixel + 1]);
      }
    }
  };
  add_grid(relief_, kFineSide, kFineStep, 0, 1);
  add_grid(broad_, kCoarseSide, kCoarseStep, sample(broad_, x, y), kHeightScale);
  add_grid(coverage_, kCoverageSide, kCoverageStep, 1, 1);
  return features;
}

}  // namespace nasion::face
