// Candidates come from the spin-image detectors of Conde, Serrano and Cabello, "Multimodal 2D, 2.5D
// & 3D face verification" (2006). That paper takes the scan to be frontal. Here the candidates only
// propose poses, and a fit of the morphable model chooses among them.
#include "nasion/face/detector.h"

#include <algorithm>

#include "nasion/face/fitting/landmark_placement.h"
#include "nasion/face/fitting/skin_segmentation.h"
#include "nasion/registration/kabsch.h"
#include "nasion/spatial/voxel_downsample.h"

namespace nasion::face {

FaceDetector::FaceDetector(const io::Parameters& parameters, DetectorOptions options)
    : model_(parameters),
      options_(std::move(options)),
      zones_(model_),
      keypoints_(Svm(parameters, "nose_svm"), Svm(parameters, "eye_svm"), options_.keypoints),
      pose_estimator_(model_, zones_, keypoints_, Svm(parameters, "pose_svm"), options_),
      pose_search_(keypoints_, pose_estimator_, options_),
      fitter_(model_, options_),
      check_(fitter_.middle_stage(), zones_, Svm(parameters, "face_svm"), options_.check) {}

std::optional<Face> FaceDetector::detect(const Cloud& cloud) const {
  const std::optional<Hypothesis> best = search(cloud);
  if (!best) return std::nullopt;
  return finish(cloud, *best);
}

std::optional<Face> FaceDetector::refine(const Cloud& cloud, const Face& previous) const {
  const Rigid3f pose = (previous.face_from_scan * cloud.cloud_from_scan().inverse()).as<float>();
  std::vector<float> weights = previous.identity;
  weights.insert(weights.end(), previous.expression.begin(), previous.expression.end());

  Hypothesis best = judge(fitter_.track(cloud.points(), pose, std::move(weights)));
  if (!(best.score > options_.search.plain_face_score)) {
    // The mouth may have opened since, so only the pose is kept.
    Hypothesis afresh = judge(fitter_.coarse_fit(cloud.points(), pose));
    if (afresh.score > best.score) best = std::move(afresh);
  }
  if (!(best.score > options_.search.min_face_score)) return std::nullopt;
  return finish(cloud, best);
}

std::optional<Face> FaceDetector::fit_to_landmarks(const Cloud& cloud,
                                                   Span<const GivenLandmark> given) const {
  if (cloud.points().empty()) return std::nullopt;
  std::vector<LandmarkConstraint> constraints;
  std::vector<Vec3d> in_cloud, on_mean_face;
  for (const auto& [name, point] : given) {
    in_cloud.push_back(cloud.cloud_from_scan()(point * cloud.unit()));
    on_mean_face.push_back(model_.mean_landmark(name).as<double>());
    constraints.push_back({model_.landmark_index(name), in_cloud.back().as<float>()});
  }
  const Rigid3f pose = fit_rigid(in_cloud, on_mean_face).as<float>();
  const Hypothesis placed = judge(fitter_.coarse_fit(cloud.points(), pose, constraints));
  Face face = finish(cloud, placed, constraints);

  // The face classifier doesn't decide here: landmarks are given for scans that it fails on.
  const LandmarkOptions& limits = options_.landmarks;
  const Fit& fit = placed.coarse.fit;
  const auto observed = std::count(face.skin.observed.begin(), face.skin.observed.end(), 1);
  const bool fits = observed >= limits.min_observed * face.vertices.size() &&
                    fit.residual_rms < limits.max_residual &&
                    fitter_.mean_landmark_error(fit, constraints) < limits.max_mean_error;
  if (!fits) return std::nullopt;
  return face;
}

FaceDetector::Hypothesis FaceDetector::judge(CoarseFit coarse) const {
  const float score = check_.detection_score(coarse);
  return {std::move(coarse), score};
}

// Fits the model at each likely pose in turn, until one is plainly a face.
std::optional<FaceDetector::Hypothesis> FaceDetector::search(const Cloud& cloud) const {
  const SearchOptions& options = options_.search;
  std::optional<Hypothesis> plain;
  std::vector<Hypothesis> doubtful;
  pose_search_.run(cloud.points(), [&](const Rigid3f& pose) {
    Hypothesis hypothesis = judge(fitter_.coarse_fit(cloud.points(), pose));
    if (hypothesis.score > options.plain_face_score) {
      plain = std::move(hypothesis);
    } else if (hypothesis.score > std::min(options.min_refit_score, options.min_face_score)) {
      doubtful.push_back(std::move(hypothesis));
    }
    return plain.has_value();
  });
  if (plain) return plain;

  std::stable_sort(doubtful.begin(), doubtful.end(),
                   [](const Hypothesis& a, const Hypothesis& b) { return a.score > b.score; });
  for (size_t i = 0; i < std::min(doubtful.size(), options.max_refits); ++i) {
    std::optional<Hypothesis> held = refit_held_by_nose(cloud, doubtful[i].coarse);
    if (held && held->score > options.plain_face_score) return held;
  }
  if (doubtful.empty() || !(doubtful[0].score > options.min_face_score)) return std::nullopt;
  return std::move(doubtful[0]);
}

// A nose that is much flatter than the model's counts as outliers, and the fit slides off it.
std::optional<FaceDetector::Hypothesis> FaceDetector::refit_held_by_nose(
    const Cloud& cloud, const CoarseFit& slid) const {
  const Rigid3f& pose = slid.fit.face_from_cloud;
  const std::vector<Vec3f> points =
      voxel_downsample(slid.crop.points, options_.keypoints.voxel_size);
  for (const Keypoint& nose : keypoints_.nose_tips(points)) {
    if (!(norm(pose(nose.point)) < options_.search.max_slide)) continue;
    const std::vector<LandmarkConstraint> tip = {{model_.landmark_index("pronasale"), nose.point}};
    return judge(fitter_.coarse_fit(cloud.points(), pose, tip));
  }
  return std::nullopt;
}

// The fine fit, then the skin, then the landmarks on it.
Face FaceDetector::finish(const Cloud& cloud, const Hypothesis& hypothesis,
                          Span<const LandmarkConstraint> constraints) const {
  const Crop& crop = hypothesis.coarse.crop;
  const Fit fit = fitter_.fine_fit(hypothesis.coarse, constraints);

  Face face;
  face.face_from_scan = fit.face_from_cloud.as<double>() * cloud.cloud_from_scan();
  face.identity.assign(fit.weights.begin(), fit.weights.begin() + model_.identity_count());
  face.expression.assign(fit.weights.begin() + model_.identity_count(), fit.weights.end());
  face.vertices = model_.shape.points(fit.weights);
  face.view = fit.view;
  face.detection_score = hypothesis.score;

  const ModelMesh& mesh = fitter_.fine_stage().mesh();
  Overlay overlay = mesh.overlay(face.vertices, transformed(crop.points, fit.face_from_cloud),
                                 options_.skin.max_distance);
  face.skin = segment_skin(mesh, overlay, crop.indices, cloud, fit.residual_rms, options_.skin);
  face.normals = std::move(overlay.normals);
  face.landmarks = place_landmarks(model_, face, cloud, options_.landmarks);
  return face;
}

}  // namespace nasion::face
