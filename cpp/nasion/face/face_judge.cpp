#include "nasion/face/face_judge.h"

#include <algorithm>
#include <numeric>

#include "nasion/face/fitting/mouth_gap.h"
#include "nasion/face/skin/face_parts.h"
#include "nasion/math/ramp.h"

namespace nasion::face {
namespace {

float area_where(Span<const float> areas, Span<const std::uint8_t> marked) {
  return std::inner_product(areas.begin(), areas.end(), marked.begin(), 0.0f);
}

}  // namespace

FaceJudge::FaceJudge(const MorphableModel& model, const FaceFitter& fitter,
                     const DetectorOptions& options)
    : stage_(fitter.fine_stage()),
      areas_(fitter.full_mesh().areas()),
      options_(options),
      coverings_(model, areas_, options.coverings),
      inner_areas_(areas_) {
  for (size_t v = 0; v < inner_areas_.size(); ++v)
    inner_areas_[v] *= is_on_inner_face(model.shape.mean[v]);
}

std::vector<Measure> FaceJudge::measures(const FollowedSkin& face, const PlacedLandmarks& landmarks,
                                         float detection_score) const {
  const VerdictOptions& limits = options_.verdict;
  const float coverage =
      area_where(areas_, face.skin.observed) / std::accumulate(areas_.begin(), areas_.end(), 0.0f);
  const float covered = area_where(inner_areas_, face.covered);
  const float noisiness =
      ramp(face.fit.residual_rms, options_.fit.clean_residual, options_.fit.noisy_residual);
  const auto limit = [&](float clean, float noisy) { return clean + noisiness * (noisy - clean); };
  const float min_score = limit(limits.min_detection_score, limits.min_noisy_detection_score);
  float hidden = 0;
  for (size_t v = 0; v < inner_areas_.size(); ++v) {
    const bool faces_scanner = dot(face.normals[v], face.fit.view) > limits.min_hidden_incidence;
    if (faces_scanner && !face.skin.observed[v] && !face.covered[v]) hidden += inner_areas_[v];
  }
  const float to_square_millimeters = square(face.fit.pose.size);
  const float missing = std::accumulate(landmarks.missing.begin(), landmarks.missing.end(), 0.0f);

  // Against the density of the points on the face, which noise can only raise.
  const MouthGap gap(stage_, face.fit, options_.mouth);
  float bridged = 0;
  if (gap.area() > limits.min_mouth_gap) {
    const float density =
        (face.skin.points.size() + 1) / (area_where(areas_, face.skin.observed) + 1);
    std::vector<Vec3f> in_cloud;
    for (const Vec3f& point : face.scan.points) in_cloud.push_back(face.fit.pose.in_cloud(point));
    bridged = gap.count_across(in_cloud) / (gap.area() * density);
  }
  return {
      {"low_coverage", coverage, (1 - coverage) / (1 - limits.min_coverage)},
      {"covered", covered * to_square_millimeters,
       covered / limit(limits.max_covered_area, limits.max_noisy_covered_area)},
      {"hidden", hidden * to_square_millimeters,
       hidden / limit(limits.max_hidden_area, limits.max_noisy_hidden_area)},
      {"mask", 0, coverings_.mask(face)},
      {"dark_glasses", 0, coverings_.dark_glasses(face)},
      {"step", face.step_area * to_square_millimeters, face.step_area / limits.max_step_area},
      {"missing_features", missing, missing / limits.max_missing_features},
      {"mouth", bridged, bridged / limits.max_bridged_share},
      {"doubtful_face", detection_score, std::exp2(std::min(min_score - detection_score, 2.0f))},
  };
}

}  // namespace nasion::face
