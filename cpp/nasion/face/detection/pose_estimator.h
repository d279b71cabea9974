// From a nose tip to poses of the face, each with the evidence for it.
#pragma once

#include "nasion/face/detection/keypoint_detector.h"
#include "nasion/face/detection/mean_face_icp.h"

namespace nasion::face {

struct PoseHypotheses {
  std::vector<Rigid3f> poses;   // face from cloud
  std::vector<float> evidence;  // a row for each
};

// Where the mean face is first put, beside the nose.
enum class Starts {
  kEyes,  // on each two eye corners, and on each one; failing any, as below
  kRoll,  // at every angle about the nose's axis
  kBoth,
};

class PoseEstimator {
 public:
  PoseEstimator(const MorphableModel& model, const Zones& zones, const KeypointDetector& keypoints,
                Svm classifier, const DetectorOptions& options);

  // The best few of these starts, refined against the mean face.
  PoseHypotheses hypotheses(Span<const Vec3f> points, const Keypoint& nose, Starts starts) const;
  // Positive for a right pose.
  std::vector<float> scores(const PoseHypotheses& hypotheses) const;
  // The farthest apart, in millimetres, that two poses put the nose or a point beyond either eye.
  float distance(const Rigid3f& a, const Rigid3f& b) const { return mean_face_.distance(a, b); }

 private:
  std::vector<Rigid3f> poses_from_eyes(const Keypoint& nose, Span<const Keypoint> eyes) const;
  std::vector<Rigid3f> poses_at_every_roll(const Keypoint& nose) const;

  const Zones& zones_;
  const KeypointDetector& keypoints_;
  const PoseOptions& options_;
  Svm classifier_;
  MeanFaceIcp mean_face_;
  Vec3f right_eye_, left_eye_;  // the mean face's inner corners
  Vec3f upper_lip_;
};

}  // namespace nasion::face
