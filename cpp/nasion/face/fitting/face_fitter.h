// The schedule of the fit, from coarse to fine, once the pose is roughly known.
#pragma once

#include "nasion/face/fitting/crop.h"
#include "nasion/face/fitting/fit_stage.h"

namespace nasion::face {

// Good enough to tell a face by. It starts on the model's coarse mesh and ends on the middle one.
struct CoarseFit {
  Crop crop;
  Fit fit;
};

class FaceFitter {
 public:
  // The model and the options must outlive this.
  FaceFitter(const MorphableModel& model, const DetectorOptions& options);
  FaceFitter(const FaceFitter&) = delete;  // its stages refer to its prior
  FaceFitter& operator=(const FaceFitter&) = delete;

  // From the mean face at this pose.
  CoarseFit coarse_fit(Span<const Vec3f> cloud, const FacePose& pose,
                       Span<const LandmarkConstraint> constraints = {}) const;
  // The same, to these points alone.
  Fit coarse_fit(const Crop& crop, const FacePose& pose,
                 Span<const LandmarkConstraint> constraints) const;
  // From an earlier fit's pose and weights.
  CoarseFit track(Span<const Vec3f> cloud, const FacePose& pose, std::vector<float> weights) const;
  Fit fine_fit(const CoarseFit& coarse, Span<const LandmarkConstraint> constraints = {}) const;

  // Of a coarse fit, by the modes of the jaw's final stage alone: a landmark in the face frame, and
  // the millimetres by which it misses these.
  Vec3f landmark(size_t index, const Fit& fit) const { return jaw_final_.landmark(index, fit); }
  float mean_landmark_error(const Fit& fit, Span<const LandmarkConstraint> constraints) const;

  const FitStage& middle_stage() const { return middle_; }
  const FitStage& fine_stage() const { return fine_; }
  const ModelMesh& full_mesh() const { return full_mesh_; }

 private:
  Fit best_jaw_opening(const Fit& upper_face, const Crop& crop,
                       Span<const LandmarkConstraint> constraints) const;

  const MorphableModel& model_;
  const DetectorOptions& options_;
  ExpressionPrior prior_;
  std::vector<float> hair_prior_;
  FitStage upper_face_, jaw_trial_, jaw_final_, tracking_, middle_, fine_;
  ModelMesh full_mesh_;
};

}  // namespace nasion::face
