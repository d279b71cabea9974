// The order in which poses are offered to the fit: the likeliest first, since later ones cost much
// more to find.
#pragma once

#include <functional>

#include "nasion/face/detection/pose_estimator.h"

namespace nasion::face {

class PoseSearch {
 public:
  // Takes a face-from-cloud pose, and returns whether to stop.
  using Visitor = std::function<bool(const Rigid3f&)>;

  PoseSearch(const KeypointDetector& keypoints, const PoseEstimator& estimator,
             const DetectorOptions& options)
      : keypoints_(keypoints), estimator_(estimator), options_(options) {}

  void run(Span<const Vec3f> cloud, const Visitor& visit) const;

 private:
  class ObjectSearch;

  const KeypointDetector& keypoints_;
  const PoseEstimator& estimator_;
  const DetectorOptions& options_;
};

}  // namespace nasion::face
