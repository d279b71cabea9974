#include "nasion/face/fitting/view_direction.h"

#include <algorithm>

namespace nasion::face {
namespace {

// By Cramer's rule, without the division by a positive determinant, which leaves the direction.
Vec3d direction_of_solution(const Mat3d& symmetric, const Vec3d& b) {
  const auto& [x, y, z] = symmetric;
  return normalized(Mat3d{cross(y, z), cross(z, x), cross(x, y)} * b);
}

float density_of_best_seen(std::vector<float> densities, size_t part) {
  const auto first = densities.end() - (densities.size() - 1) / std::max<size_t>(part, 1) - 1;
  std::nth_element(densities.begin(), first, densities.end());
  return *first;
}

}  // namespace

Vec3f estimate_view(const FitStage& stage, const Fit& fit, Span<const Vec3f> points,
                    const ViewOptions& options) {
  std::vector<Vec3f> sample;
  const size_t stride = points.size() / std::max<size_t>(options.max_points, 1) + 1;
  for (size_t i = 0; i < points.size(); i += stride) {
    sample.push_back(fit.pose(points[i]));
  }
  const ModelMesh& mesh = stage.mesh();
  const Overlay overlay = mesh.overlay_unordered(stage.vertices(fit), sample, options.max_distance);

  std::vector<float> counts(mesh.size()), densities(mesh.size());
  for (const std::int32_t v : overlay.vertex) {
    if (v >= 0) ++counts[v];
  }
  for (size_t v = 0; v < mesh.size(); ++v) densities[v] = counts[v] / (mesh.areas()[v] + 1e-9f);
  mesh.smooth(densities, 1);
  const float best = density_of_best_seen(densities, options.best_seen_part) + 1e-9f;

  // Vertices without points may be hidden rather than turned away, so they count less.
  Mat3d normal_matrix = Mat3d::identity();
  Vec3d right_side{};
  for (size_t v = 0; v < mesh.size(); ++v) {
    const double seen = std::min(densities[v] / best, options.full_density);
    const Vec3d normal = overlay.normals[v].as<double>();
    normal_matrix = normal_matrix + Mat3d::outer(normal * (seen * mesh.areas()[v]), normal);
    right_side += normal * (seen * counts[v]);
  }
  return direction_of_solution(normal_matrix, right_side).as<float>();
}

}  // namespace nasion::face
