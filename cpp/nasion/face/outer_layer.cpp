#include "nasion/face/outer_layer.h"

#include <algorithm>
#include <limits>

#include "nasion/face/measured_points.h"

namespace nasion::face {
namespace {

constexpr float kHeadRadius = 75;   // millimetres; at this distance a cell has its nominal width
constexpr float kPlaneGaps = 1.5f;  // under a cell's plane, which is only roughly the surface's
constexpr float kWidening = 1.2f;
constexpr int kMaxWidenings = 5;
constexpr int kMinSide = 20, kMaxSide = 200;

int side_for(float cell_width) {
  return static_cast<int>(std::clamp<float>(2 * kHeadRadius / cell_width, kMinSide, kMaxSide));
}

}  // namespace

OuterLayer::OuterLayer(Span<const Vec3f> points, const Vec3f& center, float size,
                       const LayerOptions& options)
    : center_(center), side_(side_for(options.cell_width)), min_gap_(options.min_gap * size) {
  std::vector<float> nearest;
  const float crowding = find_farthest(points, nearest);
  if (crowding < options.min_cell_points) {  // or the outer layer would have gaps
    side_ = side_for(options.cell_width * std::sqrt(options.min_cell_points / crowding));
    find_farthest(points, nearest);
  }
  fit_to_neighbors();
  size_t occupied = 0, layered = 0;
  for (size_t cell = 0; cell < floor_.size(); ++cell) {
    occupied += std::isfinite(nearest[cell]);
    layered += nearest[cell] < floor_[cell];
  }
  nested_ = layered > options.min_nested_share * occupied;

  // Many layers crowd the cells, though each has gaps. The outer one alone must fill them.
  for (int round = 0; nested_ && round < kMaxWidenings && side_ > kMinSide; ++round) {
    if (outermost(points).size() > options.min_outer_cell_points * occupied) break;
    side_ = std::max(kMinSide, static_cast<int>(side_ / kWidening));
    occupied = static_cast<size_t>(points.size() / find_farthest(points, nearest));
    fit_to_neighbors();
  }
}

std::vector<std::int32_t> OuterLayer::outermost(Span<const Vec3f> points) const {
  return indices_where(points.size(), [&](size_t i) {
    const Vec3f ray = points[i] - center_;
    const size_t cell = cell_of(ray);
    return norm(ray) >= floor_[cell] &&
           dot(tops_[cell] - ray, normals_[cell]) < kPlaneGaps * min_gap_;
  });
}

size_t OuterLayer::cell_of(const Vec3f& ray) const {
  const float x = std::abs(ray.x), y = std::abs(ray.y), z = std::abs(ray.z);
  const int axis = x >= y && x >= z ? 0 : y >= z ? 1 : 2;
  const float per_length = 0.5f * side_ / (std::abs(ray[axis]) + 1e-6f);
  const auto place = [&](int other) {
    return std::clamp(static_cast<int>(ray[other % 3] * per_length + 0.5f * side_), 0, side_ - 1);
  };
  return ((2 * axis + (ray[axis] > 0)) * side_ + place(axis + 1)) * side_ + place(axis + 2);
}

float OuterLayer::find_farthest(Span<const Vec3f> points, std::vector<float>& nearest) {
  floor_.assign(6 * side_ * side_, 0);
  nearest.assign(floor_.size(), std::numeric_limits<float>::infinity());
  tops_.assign(floor_.size(), {});
  size_t occupied = 0;
  for (const Vec3f& point : points) {
    const Vec3f ray = point - center_;
    const size_t cell = cell_of(ray);
    const float distance = norm(ray);
    occupied += floor_[cell] == 0;
    if (distance > floor_[cell]) floor_[cell] = distance, tops_[cell] = ray;
    nearest[cell] = std::min(nearest[cell], distance);
  }
  return (points.size() + 1.0f) / (occupied + 1.0f);
}

// On a slope, a cell's own layer reaches down to the top of the next cell's. There, only its
// tangent plane parts it from a layer close beneath.
void OuterLayer::fit_to_neighbors() {
  const std::vector<float> farthest = floor_;
  normals_.assign(floor_.size(), {});
  for (size_t cell = 0; cell < floor_.size(); ++cell) {
    if (farthest[cell] == 0) continue;
    const int row = cell / side_ % side_, column = cell % side_;
    const auto beside = [&](bool exists, int step) {
      return exists && farthest[cell + step] > 0 ? cell + step : cell;
    };
    const size_t up = beside(row > 0, -side_), down = beside(row + 1 < side_, side_);
    const size_t left = beside(column > 0, -1), right = beside(column + 1 < side_, 1);
    floor_[cell] =
        std::min({farthest[cell], farthest[up], farthest[down], farthest[left], farthest[right]});
    const Vec3f normal = normalized(cross(tops_[up] - tops_[down], tops_[left] - tops_[right]));
    normals_[cell] = dot(normal, tops_[cell]) < 0 ? -normal : normal;
    floor_[cell] -= min_gap_;
  }
}

}  // namespace nasion::face
