#include "nasion/face/outer_layer.h"

#include <algorithm>
#include <limits>
#include <numeric>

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

size_t count_cells(Span<const std::int32_t> cells, int side) {
  std::vector<std::uint8_t> is_occupied(6 * side * side);
  for (const std::int32_t cell : cells) is_occupied[cell] = 1;
  return std::accumulate(is_occupied.begin(), is_occupied.end(), 0u);
}

}  // namespace

OuterLayer::OuterLayer(Span<const Vec3f> points, const Vec3f& center, float size,
                       const LayerOptions& options)
    : center_(center), side_(side_for(options.cell_width)), min_gap_(options.min_gap * size) {
  Rays rays = rays_of(points);
  const float crowding = (points.size() + 1.0f) / (count_cells(rays.cells, side_) + 1.0f);
  if (crowding < options.min_cell_points) {  // or the outer layer would have gaps
    side_ = side_for(options.cell_width * std::sqrt(options.min_cell_points / crowding));
    rays = rays_of(points);
  }
  auto [occupied, layered] = find_floors(rays);
  nested_ = layered > options.min_nested_share * occupied;
  if (!nested_) return;
  find_tangent_planes(points, rays);

  // Many layers crowd the cells, though each has gaps. The outer one alone must fill them.
  for (int round = 0; round < kMaxWidenings && side_ > kMinSide; ++round) {
    if (outermost(points).size() > options.min_outer_cell_points * occupied) break;
    side_ = std::max(kMinSide, static_cast<int>(side_ / kWidening));
    rays = rays_of(points);
    occupied = find_floors(rays).first;
    find_tangent_planes(points, rays);
  }
}

Buffer<std::int32_t> OuterLayer::outermost(Span<const Vec3f> points) const {
  const Rays rays = rays_of(points);
  return indices_where(points.size(), [&](size_t i) {
    const size_t cell = rays.cells[i];
    return rays.lengths[i] >= floor_[cell] &&
           dot(tops_[cell] - (points[i] - center_), normals_[cell]) < kPlaneGaps * min_gap_;
  });
}

OuterLayer::Rays OuterLayer::rays_of(Span<const Vec3f> points) const {
  Rays rays{std::vector<std::int32_t>(points.size()), std::vector<float>(points.size())};
  const Vec3f center = center_;
  const int side = side_;
  for (size_t i = 0; i < points.size(); ++i) {
    const Vec3f ray = points[i] - center;
    const float x = std::abs(ray.x), y = std::abs(ray.y), z = std::abs(ray.z);
    const bool along_x = (x >= y) & (x >= z), along_y = y >= z;
    const auto turned = [&](float a, float b, float c) { return along_x ? a : along_y ? b : c; };
    const float main = turned(ray.x, ray.y, ray.z);
    const float per_length = 0.5f * side / (std::abs(main) + 1e-6f);
    const auto place = [&](float other) {
      return static_cast<int>(
          std::max(0.0f, std::min(other * per_length + 0.5f * side, side - 1.0f)));
    };
    const int face = static_cast<int>(turned(0, 2, 4)) + (main > 0);
    rays.cells[i] = (face * side + place(turned(ray.y, ray.z, ray.x))) * side +
                    place(turned(ray.z, ray.x, ray.y));
    rays.lengths[i] = norm(ray);
  }
  return rays;
}

// On a slope, a cell's own layer reaches down to the top of the next cell's.
std::pair<size_t, size_t> OuterLayer::find_floors(const Rays& rays) {
  farthest_.assign(6 * side_ * side_, 0);
  floor_.assign(farthest_.size(), 0);
  std::vector<float> nearest(farthest_.size(), std::numeric_limits<float>::infinity());
  for (size_t i = 0; i < rays.cells.size(); ++i) {
    const std::int32_t cell = rays.cells[i];
    farthest_[cell] = std::max(farthest_[cell], rays.lengths[i]);
    nearest[cell] = std::min(nearest[cell], rays.lengths[i]);
  }
  size_t occupied = 0, layered = 0;
  for (size_t cell = 0; cell < floor_.size(); ++cell) {
    if (farthest_[cell] == 0) continue;
    float lowest = farthest_[cell];
    for (const size_t other : neighbors(cell)) lowest = std::min(lowest, farthest_[other]);
    floor_[cell] = lowest - min_gap_;
    ++occupied, layered += nearest[cell] < floor_[cell];
  }
  return {occupied, layered};
}

// On a slope, only these part the outer layer from one close beneath.
void OuterLayer::find_tangent_planes(Span<const Vec3f> points, const Rays& rays) {
  tops_.assign(floor_.size(), {});
  normals_.assign(floor_.size(), {});
  for (size_t i = 0; i < points.size(); ++i) {
    if (rays.lengths[i] == farthest_[rays.cells[i]]) tops_[rays.cells[i]] = points[i] - center_;
  }
  for (size_t cell = 0; cell < floor_.size(); ++cell) {
    if (farthest_[cell] == 0) continue;
    const auto [up, down, left, right] = neighbors(cell);
    const Vec3f normal = normalized(cross(tops_[up] - tops_[down], tops_[left] - tops_[right]));
    normals_[cell] = dot(normal, tops_[cell]) < 0 ? -normal : normal;
  }
}

std::array<size_t, 4> OuterLayer::neighbors(size_t cell) const {
  const int row = static_cast<int>(cell) / side_ % side_, column = static_cast<int>(cell) % side_;
  const auto beside = [&](bool exists, int step) {
    return exists && farthest_[cell + step] > 0 ? cell + step : cell;
  };
  return {beside(row > 0, -side_), beside(row + 1 < side_, side_), beside(column > 0, -1),
          beside(column + 1 < side_, 1)};
}

}  // namespace nasion::face
