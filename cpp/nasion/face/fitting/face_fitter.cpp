#include "nasion/face/fitting/face_fitter.h"

#include <algorithm>
#include <stdexcept>

#include "nasion/face/fitting/view_direction.h"
#include "nasion/face/vertex_weights.h"
#include "nasion/math/ramp.h"

namespace nasion::face {
namespace {

// They leave out whatever the jaw moves.
std::vector<float> upper_face_weights(const MorphableModel& model, Span<const float> hair_prior,
                                      float jaw_motion) {
  std::vector<float> weights = rigidity_weights(model, jaw_motion);
  for (size_t v = 0; v < weights.size(); ++v) weights[v] = hair_prior[v] * square(weights[v]);
  return weights;
}

// By a log posterior, in which each inlier counts as one.
void keep_best(std::vector<Fit>& fits, size_t count) {
  const auto cost = [](const Fit& fit) { return fit.prior_cost / 2 - fit.inlier_score; };
  std::stable_sort(fits.begin(), fits.end(),
                   [&](const Fit& a, const Fit& b) { return cost(a) < cost(b); });
  fits.resize(std::min(count, fits.size()));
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
      fine_(model, model.triangles, hair_prior_, prior_, options.fit.fine, options.fit) {
  if (options.fit.jaw_openings.empty() || options.fit.jaw_finalists == 0) {
    throw std::invalid_argument("the fit needs an opening of the jaw, and a finalist among them");
  }
}

CoarseFit FaceFitter::coarse_fit(Span<const Vec3f> cloud, const Rigid3f& face_from_cloud,
                                 Span<const LandmarkConstraint> constraints) const {
  Crop crop(cloud, face_from_cloud, options_.fit);
  Fit fit{face_from_cloud, std::vector<float>(model_.shape.mode_count())};
  fit = upper_face_.improve(std::move(fit), crop.coarse, constraints);
  fit.view = estimate_view(upper_face_, fit, crop.points, options_.view);
  fit = best_jaw_opening(fit, crop, constraints);
  fit = middle_.improve(std::move(fit), crop.middle, constraints);
  return {std::move(crop), std::move(fit)};
}

CoarseFit FaceFitter::track(Span<const Vec3f> cloud, const Rigid3f& face_from_cloud,
                            std::vector<float> weights) const {
  Crop crop(cloud, face_from_cloud, options_.fit);
  Fit fit = tracking_.improve({face_from_cloud, std::move(weights)}, crop.coarse, {});
  fit.view = estimate_view(tracking_, fit, crop.points, options_.view);
  fit = middle_.improve(std::move(fit), crop.middle, {});
  return {std::move(crop), std::move(fit)};
}

Fit FaceFitter::fine_fit(const CoarseFit& coarse,
                         Span<const LandmarkConstraint> constraints) const {
  return fine_.improve(coarse.fit, coarse.crop.fine, constraints);
}

float FaceFitter::mean_landmark_error(const Fit& fit,
                                      Span<const LandmarkConstraint> constraints) const {
  float sum = 0;
  for (const auto& [index, point] : constraints) {
    sum += norm(landmark(index, fit) - fit.face_from_cloud(point));
  }
  return sum / static_cast<float>(constraints.size());
}

Fit FaceFitter::best_jaw_opening(const Fit& upper_face, const Crop& crop,
                                 Span<const LandmarkConstraint> constraints) const {
  std::vector<Fit> fits;
  for (const float opening : options_.fit.jaw_openings) {
    Fit start = upper_face;
    for (size_t k = 0; k < model_.expression_count(); ++k) {
      start.weights[model_.identity_count() + k] = opening * model_.open_mouth[k];
    }
    fits.push_back(jaw_trial_.improve(std::move(start), crop.coarse, constraints));
  }
  keep_best(fits, options_.fit.jaw_finalists);
  for (Fit& fit : fits) fit = jaw_final_.improve(std::move(fit), crop.coarse, constraints);
  keep_best(fits, 1);
  return std::move(fits[0]);
}

}  // namespace nasion::face
