// The order in which poses are offered to the fit: the likeliest first, since later ones cost much
// more to find.
#pragma once

#include <functional>

#include "nasion/face/detection/pose_estimator.h"
#include "nasion/face/face_pose.h"

namespace nasion::face {

class PoseSearch {
 public:
  // Takes a pose, and returns whether to stop.
  using Visitor = std::function<bool(const FacePose&)>;

  PoseSearch(const KeypointDetector& keypoints, const PoseEstimator& estimator,
             const DetectorOptions& options)
      : keypoints_(keypoints), estimator_(estimator), options_(options) {}

  void run(Span<const Vec3f> cloud, const Visitor& visit) const;

 private:
  class ObjectSearch;

  // Each returns whether the visitor has stopped it.
  bool search_head(Span<const Vec3f> points, const Visitor& visit) const;
  bool search_scene(Span<const Vec3f> cloud, const Visitor& visit) const;
  bool search_children(Span<const Vec3f> points, const Visitor& visit) const;
  bool search_under_layers(Span<const Vec3f> points, const Visitor& visit) const;

  const KeypointDetector& keypoints_;
  const PoseEstimator& estimator_;
  const DetectorOptions& options_;
};

}  // namespace nasion::face
