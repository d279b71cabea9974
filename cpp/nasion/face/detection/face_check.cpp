#include "nasion/face/detection/face_check.h"

#include <algorithm>
#include <limits>
#include <stdexcept>

#include "nasion/math/ramp.h"

namespace nasion::face {
namespace {

// These only keep the measures in a range that the classifier was trained on: mm² of relief that a
// zone and a face have even if they are flat, the least inlier share, and the least residual in mm.
constexpr double kZoneReliefFloor = 0.3, kFaceReliefFloor = 0.01, kInlierFloor = 0.01;
constexpr double kResidualFloor = 0.2;
constexpr double kMinFlatness = -0.2, kMaxFlatness = 0.5;
constexpr size_t kMaxSmoothingRounds = 100;  // by then the cheeks and the chin have gone too

// How the points bear out a part of the face: integrals over its area.
struct Statistics {
  double area = 0;
  double on_face = 0, hidden = 0, sunken = 0;  // where they lie on, before and behind the model
  double misfit = 0;                           // their mean offset, as a share of the tolerance
  // A smooth lump can fit most of a face. It lacks the relief, so its offsets cancel the model's.
  double cancelled_relief = 0, relief = 0;

  void add(const Statistics& other) {
    area += other.area;
    on_face += other.on_face;
    hidden += other.hidden;
    sunken += other.sunken;
    misfit += other.misfit;
    cancelled_relief += other.cancelled_relief;
    relief += other.relief;
  }
  double flatness(double relief_floor) const {
    return std::clamp(cancelled_relief / (relief + relief_floor * area), kMinFlatness,
                      kMaxFlatness);
  }
};

// Over the points above one vertex.
struct Sums {
  float points, before, behind, heights;
};

std::vector<Sums> sum_by_vertex(const ModelMesh& mesh, const Overlay& overlay, float tolerance) {
  std::vector<Sums> sums(mesh.size());
  for (size_t i = 0; i < overlay.vertex.size(); ++i) {
    if (overlay.vertex[i] < 0) continue;
    const float height = overlay.height[i];
    Sums& own = sums[overlay.vertex[i]];
    own.points += 1;
    own.before += height > tolerance;
    own.behind += height < -tolerance;
    own.heights += std::max(-tolerance, std::min(height, tolerance));
  }
  mesh.smooth_rows(sums, 1);
  return sums;
}

// What lies under skin that is there, as eyeballs and a mouth's lining do, says nothing against it.
void ignore_inner_surfaces(std::vector<Sums>& sums, float tolerance, float full_coverage) {
  for (Sums& own : sums) {
    const float on_face = own.points - own.before - own.behind;
    const float inner = own.behind * ramp(on_face, full_coverage / 2, full_coverage);
    own.points -= inner, own.behind -= inner, own.heights += inner * tolerance;
  }
}

Statistics vertex_statistics(const Sums& sums, float relief, float area, float tolerance,
                             const CheckOptions& options) {
  const float covered = std::min(sums.points / options.full_coverage, 1.0f);
  const float per_point = covered / (sums.points + 1e-6f);
  const float hidden = sums.before * per_point, sunken = sums.behind * per_point;
  const float offset = sums.heights * per_point;
  return {area,
          area * (covered - hidden - sunken),
          area * hidden,
          area * sunken,
          area * std::abs(offset) / tolerance,
          area * -relief * offset,
          area * square(relief) * covered};
}

}  // namespace

FaceCheck::FaceCheck(const FitStage& stage, const Zones& zones, Svm classifier,
                     const CheckOptions& options)
    : stage_(stage), zones_(zones), classifier_(std::move(classifier)), options_(options) {
  if (options.relief_smoothing_rounds > kMaxSmoothingRounds) {
    throw std::invalid_argument("the option check.relief_smoothing_rounds can be at most 100");
  }
}

float FaceCheck::detection_score(const CoarseFit& coarse) const {
  constexpr float kRejected = -std::numeric_limits<float>::infinity();
  if (!(coarse.fit.residual_rms < options_.max_residual)) return kRejected;
  const float size = coarse.fit.pose.size;
  if (!(size > options_.min_size && size < options_.max_size)) return kRejected;
  const std::vector<float> measures = evidence(coarse);
  if (!(measures.back() > options_.min_coverage)) return kRejected;
  return classifier_.decide(measures, 1)[0];
}

std::vector<float> FaceCheck::evidence(const CoarseFit& coarse) const {
  const Fit& fit = coarse.fit;
  const ModelMesh& mesh = stage_.mesh();
  const std::vector<Vec3f> vertices = stage_.vertices(fit);
  const Overlay overlay =
      mesh.overlay(vertices, transformed(coarse.crop.middle, fit.pose), options_.max_distance);
  const float tolerance = options_.tolerance + options_.tolerance_in_residuals * fit.residual_rms;
  std::vector<Sums> sums = sum_by_vertex(mesh, overlay, tolerance);
  if (fit.residual_rms < options_.max_clean_residual) {
    ignore_inner_surfaces(sums, tolerance, options_.full_coverage);
  }
  std::vector<Vec3f> smoothed = vertices;
  mesh.smooth_rows(smoothed, static_cast<int>(options_.relief_smoothing_rounds));

  std::array<Statistics, Zones::kCount> zone_statistics;
  for (size_t v = 0; v < mesh.size(); ++v) {
    const float relief = dot(vertices[v] - smoothed[v], overlay.normals[v]);
    zone_statistics[zones_.of_vertex[v]].add(
        vertex_statistics(sums[v], relief, mesh.areas()[v], tolerance, options_));
  }

  std::vector<float> measures;
  const auto append = [&](std::initializer_list<double> values) {
    for (const double value : values) measures.push_back(static_cast<float>(value));
  };
  Statistics whole;
  for (const Statistics& zone : zone_statistics) {
    append({zone.on_face / zone.area, zone.hidden / zone.area, zone.sunken / zone.area,
            zone.misfit / zone.area, zone.flatness(kZoneReliefFloor)});
    whole.add(zone);
  }
  put_better_side_first(measures);

  double identity_cost = 0;
  for (size_t k = 0; k < stage_.model().identity_count(); ++k)
    identity_cost += square(fit.weights[k]);
  const auto points = std::count_if(overlay.vertex.begin(), overlay.vertex.end(),
                                    [](std::int32_t v) { return v >= 0; });
  append({std::log(fit.pose.size), std::log(fit.residual_rms + kResidualFloor),
          std::log1p(identity_cost), std::log1p(std::max<double>(fit.prior_cost, 0)),
          std::log1p(static_cast<double>(points)), whole.flatness(kFaceReliefFloor),
          whole.misfit / (whole.on_face + kInlierFloor * whole.area), whole.on_face / whole.area});
  return measures;
}

}  // namespace nasion::face
