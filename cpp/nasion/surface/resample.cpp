#include "nasion/surface/resample.h"

#include "nasion/math/interrupt.h"
#include "nasion/math/mesh.h"
#include "nasion/spatial/voxel_hash.h"

namespace nasion {
namespace {

constexpr size_t kUsualVoxels = 16384;  // a head's; the table grows if there are more
constexpr float kMaxStepsPerSide = 1000;

class VoxelMeans {
 public:
  VoxelMeans(const Box<float>& box, float size) : box_(box), voxels_(size, kUsualVoxels) {}

  void add(const Vec3f& point, const Vec3f& color) {
    if (!(box_.squared_distance(point) == 0)) return;
    const size_t voxel = voxels_.add(voxels_.key(point));
    if (voxel == sums_.size()) sums_.emplace_back();
    sums_[voxel].point += point, sums_[voxel].color += color, ++sums_[voxel].count;
  }

  ColoredPoints means(bool with_colors) const {
    ColoredPoints result;
    for (const Sum& sum : sums_) {
      result.points.push_back(sum.point / sum.count);
      if (with_colors) result.colors.push_back(sum.color / sum.count);
    }
    return result;
  }

 private:
  struct Sum {
    Vec3f point{}, color{};
    float count = 0;
  };
  Box<float> box_;
  VoxelHash voxels_;
  std::vector<Sum> sums_;
};

}  // namespace

ColoredPoints resample(Span<const Vec3f> points, Span<const Triangle> triangles,
                       Span<const Color> colors, const Box<float>& box, float voxel_size,
                       float max_side) {
  check_triangles(triangles, points.size());
  if (!colors.empty() && colors.size() != points.size()) {
    throw std::invalid_argument("each point needs one colour");
  }
  if (!(voxel_size > 0 && max_side < kMaxStepsPerSide * voxel_size)) {
    throw std::invalid_argument("the voxels must be over a thousandth of the longest side");
  }
  const auto color_at = [&](size_t i) {
    return colors.empty() ? Vec3f{}
                          : Vec3<int>{colors[i][0], colors[i][1], colors[i][2]}.as<float>();
  };
  VoxelMeans voxels(box, voxel_size);
  std::vector<std::uint8_t> is_near(points.size());
  for (size_t i = 0; i < points.size(); ++i) {
    checkpoint_at(i);
    is_near[i] = box.squared_distance(points[i]) < max_side * max_side;
    if (is_near[i]) voxels.add(points[i], color_at(i));
  }
  for (const auto& [a, b, c] : triangles) {
    if (!(is_near[a] & is_near[b] & is_near[c])) continue;
    const Vec3f u = points[b] - points[a], v = points[c] - points[a];
    const float side = std::sqrt(std::max({squared_norm(u), squared_norm(v), squared_norm(u - v)}));
    if (!(side > voxel_size && side <= max_side)) continue;
    // The centroids of the upright triangles in a subdivision with so many steps a side.
    const int steps = static_cast<int>(std::ceil(side / voxel_size));
    checkpoint(steps * steps);
    const Vec3f color = color_at(a), to_b = color_at(b) - color, to_c = color_at(c) - color;
    for (int row = 0; row < steps; ++row) {
      for (int column = 0; row + column < steps; ++column) {
        const float s = (row + 1.0f / 3) / steps, t = (column + 1.0f / 3) / steps;
        voxels.add(points[a] + u * s + v * t, color + to_b * s + to_c * t);
      }
    }
  }
  return voxels.means(!colors.empty());
}

}  // namespace nasion
