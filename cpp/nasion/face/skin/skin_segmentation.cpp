#include "nasion/face/skin/skin_segmentation.h"

#include <algorithm>
#include <limits>

#include "nasion/math/median.h"
#include "nasion/math/ramp.h"

namespace nasion::face {
namespace {

// Over the points above one vertex.
struct Sums {
  float points, inliers, heights;  // the last two under Tukey's weights
};

// Little in a dense scan, more in a sparse or noisy one.
int smoothing_rounds(const ModelMesh& mesh, const std::vector<Sums>& sums, float residual_rms,
                     const SkinOptions& options) {
  double area = 1, points = 1;
  for (size_t v = 0; v < mesh.size(); ++v) {
    if (sums[v].points > 0) area += mesh.areas()[v];
    points += sums[v].points;
  }
  const double rounds =
      area / points / options.area_per_round + options.rounds_per_residual * residual_rms;
  return static_cast<int>(std::max(1.0, std::min<double>(options.max_rounds, rounds)));
}

// The median, over a sample of the points, of the density at their vertex.
float median_density(const Overlay& overlay, const std::vector<float>& densities) {
  constexpr size_t kStride = 8;  // a median needs no more of them
  std::vector<float> sample;
  size_t met = 0;
  for (const std::int32_t v : overlay.vertex) {
    if (v >= 0 && met++ % kStride == 0) sample.push_back(densities[v]);
  }
  if (sample.empty()) return std::numeric_limits<float>::infinity();
  return median(std::move(sample));
}

}  // namespace

Skin segment_skin(const ModelMesh& mesh, const Overlay& overlay, Span<const std::int32_t> indices,
                  const Cloud& cloud, float residual_rms, const SkinOptions& options) {
  const float tolerance = options.tolerance + options.tolerance_in_residuals * residual_rms;
  // In a clean scan, what lies behind skin is the inside of the head, and says nothing against it.
  const bool is_clean = residual_rms < options.max_clean_residual;
  std::vector<Sums> sums(mesh.size());
  for (size_t i = 0; i < indices.size(); ++i) {
    const std::int32_t v = overlay.vertex[i];
    if (v < 0) continue;
    if (is_clean && overlay.height[i] < -tolerance) continue;
    const float tukey_weight = square(tukey_root(overlay.height[i], tolerance));
    sums[v].points += 1;
    sums[v].inliers += tukey_weight;
    sums[v].heights += tukey_weight * overlay.height[i];
  }
  mesh.smooth_rows(sums, smoothing_rounds(mesh, sums, residual_rms, options));

  std::vector<float> densities(mesh.size());
  for (size_t v = 0; v < mesh.size(); ++v) {
    densities[v] = sums[v].inliers / (mesh.areas()[v] + 1e-9f);
  }
  const float min_density =
      std::min(options.min_density * median_density(overlay, densities), options.ample_density);
  Skin skin;
  for (size_t v = 0; v < mesh.size(); ++v) {
    const bool observed =
        sums[v].inliers > options.min_inlier_share * sums[v].points && densities[v] > min_density;
    skin.observed.push_back(observed);
    skin.offsets.push_back(observed ? sums[v].heights / std::max(sums[v].inliers, 1e-9f) : 0);
  }

  // Points added inside triangles have had their say, but aren't the scan's.
  double squares = 0;
  for (size_t i = 0; i < indices.size(); ++i) {
    const std::int32_t v = overlay.vertex[i], in_scan = cloud.scan_indices()[indices[i]];
    if (v < 0 || !skin.observed[v] || in_scan == Cloud::kAdded) continue;
    if (!(std::abs(overlay.height[i]) < tolerance)) continue;
    skin.points.push_back(in_scan);
    skin.vertices.push_back(v);
    squares += square(overlay.height[i] - skin.offsets[v]);
  }
  if (!skin.points.empty())
    skin.noise = static_cast<float>(std::sqrt(squares / skin.points.size()));
  return skin;
}

}  // namespace nasion::face
