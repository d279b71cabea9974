#include "nasion/face/fitting/face_fitter.h"

#include <algorithm>
#include <stdexcept>

#include "nasion/face/fitting/mouth_gap.h"
#include "nasion/face/fitting/view_direction.h"
#include "nasion/face/vertex_weights.h"
#include "nasion/math/ramp.h"

namespace nasion::face {
namespace {

constexpr size_t kMaxRestarts = 10;     // by then the size has crossed its whole range
constexpr float kProfileCosine = 0.7f;  // of the view, which is then 45 degrees aside or more

// They leave out whatever the jaw moves.
std::vector<float> upper_face_weights(const MorphableModel& model, Span<const float> hair_prior,
                                      float jaw_motion) {
  std::vector<float> weights = rigidity_weights(model, jaw_motion);
  for (size_t v = 0; v < weights.size(); ++v) weights[v] = hair_prior[v] * square(weights[v]);
  return weights;
}

// By a log posterior, in which each inlier counts as one.
void keep_best(std::vector<Fit>& fits, size_t count, const FitStage& stage, const Crop& crop,
               const MouthOptions& options) {
  std::vector<std::pair<float, size_t>> costs;
  for (const Fit& fit : fits) {
    const size_t across = MouthGap(stage, fit, options).count_across(crop.coarse);
    costs.emplace_back(fit.prior_cost / 2 - fit.inlier_score + options.point_cost * across,
                       costs.size());
  }
  std::sort(costs.begin(), costs.end());
  std::vector<Fit> best;
  for (size_t i = 0; i < std::min(count, fits.size()); ++i) {
    best.push_back(std::move(fits[costs[i].second]));
  }
  fits = std::move(best);
}

}  // namespace

FaceFitter::FaceFitter(const MorphableModel& model, const DetectorOptions& options)
    : model_(model),
      options_(options),
      prior_(model.expressions),
      hair_prior_(hair_prior(model, options.hair)),
      upper_face_(model, model.coarse_triangles,
                  upper_face_weights(model, hair_prior_, options.fit.jaw_motion), prior_,
                  options.fit.upper_face, options.fit),
      jaw_trial_(model, model.coarse_triangles, hair_prior_, prior_, options.fit.jaw_trial,
                 options.fit),
      jaw_final_(model, model.coarse_triangles, hair_prior_, prior_, options.fit.jaw_final,
                 options.fit),
      tracking_(model, model.coarse_triangles, hair_prior_, prior_, options.fit.tracking,
                options.fit),
      middle_(model, model.middle_triangles, hair_prior_, prior_, options.fit.middle, options.fit),
      fine_(model, model.middle_triangles, hair_prior_, prior_, options.fit.fine, options.fit),
      full_mesh_(model.shape.mean, model.triangles) {
  if (options.fit.jaw_openings.empty() || options.fit.jaw_finalists == 0) {
    throw std::invalid_argument("the fit needs an opening of the jaw, and a finalist among them");
  }
}

CoarseFit FaceFitter::coarse_fit(Span<const Vec3f> cloud, const FacePose& pose,
                                 Span<const LandmarkConstraint> constraints) const {
  FacePose start = pose;
  for (size_t restarts = 0;; ++restarts) {
    Crop crop(cloud, start, options_);
    Fit fit = coarse_fit(crop, start, constraints);
    // The crop and the jaw's opening were chosen for the first size.
    const bool resized =
        std::abs(std::log(fit.pose.size / start.size)) > options_.fit.max_size_change;
    const bool is_possible = fit.residual_rms < options_.check.max_residual &&
                             fit.pose.size > options_.check.min_size &&
                             fit.pose.size < options_.check.max_size;
    // A profile holds the fit so loosely that it still shows where it began.
    const bool is_loose = restarts == 0 && fit.view.z < kProfileCosine;
    if (!(resized || is_loose) || !is_possible ||
        restarts >= std::min(options_.fit.max_restarts, kMaxRestarts)) {
      return {std::move(crop), std::move(fit)};
    }
    start = fit.pose;
  }
}

Fit FaceFitter::coarse_fit(const Crop& crop, const FacePose& pose,
                           Span<const LandmarkConstraint> constraints) const {
  Fit fit{pose, std::vector<float>(model_.shape.mode_count())};
  fit = upper_face_.improve(std::move(fit), crop.coarse, constraints);
  fit.view = estimate_view(upper_face_, fit, crop.points, options_.view);
  fit = best_jaw_opening(fit, crop, constraints);
  return middle_.improve(std::move(fit), crop.middle, constraints);
}

CoarseFit FaceFitter::track(Span<const Vec3f> cloud, const FacePose& pose,
                            std::vector<float> weights) const {
  Crop crop(cloud, pose, options_);
  Fit fit = tracking_.improve({pose, std::move(weights)}, crop.coarse, {});
  fit.view = estimate_view(tracking_, fit, crop.points, options_.view);
  fit = middle_.improve(std::move(fit), crop.middle, {});
  return {std::move(crop), std::move(fit)};
}

Fit FaceFitter::fine_fit(const CoarseFit& coarse,
                         Span<const LandmarkConstraint> constraints) const {
  return fine_.improve(coarse.fit, coarse.crop.middle, constraints);
}

float FaceFitter::mean_landmark_error(const Fit& fit,
                                      Span<const LandmarkConstraint> constraints) const {
  float sum = 0;
  for (const auto& [index, point] : constraints) {
    sum += norm(landmark(index, fit) - fit.pose(point));
  }
  return sum / static_cast<float>(constraints.size());
}

Fit FaceFitter::best_jaw_opening(const Fit& upper_face, const Crop& crop,
                                 Span<const LandmarkConstraint> constraints) const {
  std::vector<Fit> starts;
  for (const float opening : options_.fit.jaw_openings) {
    Fit& start = starts.emplace_back(upper_face);
    for (size_t k = 0; k < model_.expression_count(); ++k) {
      start.weights[model_.identity_count() + k] = opening * model_.open_mouth[k];
    }
  }
  Fit& small_jaw = starts.emplace_back(upper_face);
  for (size_t k = 0; k < small_jaw.weights.size(); ++k) {
    const bool is_identity = k < model_.identity_count();
    small_jaw.weights[k] = is_identity ? small_jaw.weights[k] + model_.small_jaw[k] : 0;
  }
  // Given landmarks may overrule the points, so then none drops out early.
  const float margin = constraints.empty() ? options_.fit.jaw_margin : INFINITY;
  std::vector<Fit> fits =
      jaw_trial_.improve_best(std::move(starts), crop.coarse, constraints, margin);
  keep_best(fits, options_.fit.jaw_finalists, jaw_trial_, crop, options_.mouth);
  for (Fit& fit : fits) fit = jaw_final_.improve(std::move(fit), crop.coarse, constraints);
  keep_best(fits, 1, jaw_final_, crop, options_.mouth);
  return std::move(fits[0]);
}

}  // namespace nasion::face
