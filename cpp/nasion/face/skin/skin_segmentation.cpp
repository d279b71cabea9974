#include "nasion/face/skin/skin_segmentation.h"

#include <algorithm>
#include <limits>

#include "nasion/face/measured_points.h"
#include "nasion/math/median.h"
#include "nasion/math/ramp.h"

namespace nasion::face {
namespace {

// Over the points above one vertex.
struct Sums {
  float points, inliers, heights;  // the last two under Tukey's weights

  void operator+=(const Sums& other) {
    points += other.points, inliers += other.inliers, heights += other.heights;
  }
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
  constexpr size_t kSamples = 2000;  // a median needs no more
  std::vector<float> sample;
  for (size_t i = 0; i < overlay.vertex.size(); i += overlay.vertex.size() / kSamples + 1) {
    if (overlay.vertex[i] >= 0) sample.push_back(densities[overlay.vertex[i]]);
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
  const std::int32_t* vertices = overlay.vertex.data();
  const float* heights = overlay.height.data();
  std::vector<Sums> sums =
      summed_blocks(indices.size(), mesh.size(), Sums{}, [=](size_t i, Sums* own) {
        if (vertices[i] < 0 || (is_clean && heights[i] < -tolerance)) return;
        const float tukey_weight = square(std::max(0.0f, 1 - square(heights[i] * (1 / tolerance))));
        own[vertices[i]] += {1, tukey_weight, tukey_weight * heights[i]};
      });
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
  const std::int32_t* in_scan = cloud.scan_indices().data();
  const Buffer<std::int32_t> kept =
      indices_where(indices.size(), [=, observed = skin.observed.data()](size_t i) {
        return vertices[i] >= 0 && observed[vertices[i]] && std::abs(heights[i]) < tolerance &&
               in_scan[indices[i]] != Cloud::kAdded;
      });
  skin.points = mapped(kept.size(), [&](size_t k) { return in_scan[indices[kept[k]]]; });
  skin.vertices = mapped(kept.size(), [&](size_t k) { return vertices[kept[k]]; });
  const std::vector<double> parts = by_blocks(kept.size(), [&](size_t begin, size_t end) {
    double sum = 0;
    for (size_t k = begin; k < end; ++k)
      sum += square(heights[kept[k]] - skin.offsets[skin.vertices[k]]);
    return sum;
  });
  const double squares = std::accumulate(parts.begin(), parts.end(), 0.0);
  if (!skin.points.empty())
    skin.noise = static_cast<float>(std::sqrt(squares / skin.points.size()));
  return skin;
}

}  // namespace nasion::face
