// The face pipeline: from a raw scan in any pose to the fitted model, its skin and its landmarks.
#pragma once

#include <optional>

#include "nasion/face/cloud.h"
#include "nasion/face/detection/face_check.h"
#include "nasion/face/detection/pose_search.h"
#include "nasion/face/face.h"
#include "nasion/face/fitting/face_fitter.h"
#include "nasion/face/morphable_model.h"
#include "nasion/face/options.h"

namespace nasion::face {

// A landmark that a person placed, in the scan's own frame and units.
struct GivenLandmark {
  std::string name;
  Vec3d point;
};

// Making one takes some tens of milliseconds. After that it doesn't change, and threads may share
// it.
class FaceDetector {
 public:
  // A classifier that the parameters lack, as during training, is missed only when it is needed.
  explicit FaceDetector(const io::Parameters& parameters, DetectorOptions options = {});
  FaceDetector(const FaceDetector&) = delete;  // its stages refer to each other
  FaceDetector& operator=(const FaceDetector&) = delete;

  // One face of the cloud, if it has any.
  std::optional<Face> detect(const Cloud& cloud) const;

  // The face that lies about where `previous` did, as in a video's next frame. It reads only the
  // pose and the weights of `previous`, and doesn't search.
  std::optional<Face> refine(const Cloud& cloud, const Face& previous) const;

  // The face at three or more landmarks, if one fits them.
  std::optional<Face> fit_to_landmarks(const Cloud& cloud, Span<const GivenLandmark> given) const;

  // The stages, which training runs one by one.
  const MorphableModel& model() const { return model_; }
  const DetectorOptions& options() const { return options_; }
  const KeypointDetector& keypoints() const { return keypoints_; }
  const PoseEstimator& pose_estimator() const { return pose_estimator_; }
  const PoseSearch& pose_search() const { return pose_search_; }
  const FaceFitter& fitter() const { return fitter_; }
  const FaceCheck& check() const { return check_; }

 private:
  struct Hypothesis {
    CoarseFit coarse;
    float score;
  };

  Hypothesis judge(CoarseFit coarse) const;
  std::optional<Hypothesis> search(const Cloud& cloud) const;
  std::optional<Hypothesis> refit_held_by_nose(const Cloud& cloud, const CoarseFit& slid) const;
  Face finish(const Cloud& cloud, const Hypothesis& hypothesis,
              Span<const LandmarkConstraint> constraints = {}) const;

  MorphableModel model_;
  DetectorOptions options_;
  Zones zones_;
  KeypointDetector keypoints_;
  PoseEstimator pose_estimator_;
  PoseSearch pose_search_;
  FaceFitter fitter_;
  FaceCheck check_;
};

}  // namespace nasion::face
