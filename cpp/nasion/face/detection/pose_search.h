// The order in which poses are offered to the fit: the likeliest first, since later ones cost much
// more to find.
#pragma once

#include "nasion/face/detection/object_search.h"

namespace nasion::face {

enum class Goal {
  kFirst,     // ends at the first plain face
  kAll,       // every face
  kAllEasily  // every face that a glance finds: for video, where the next frame is another chance
};

class PoseSearch {
 public:
  PoseSearch(const KeypointDetector& keypoints, const PoseEstimator& estimator,
             const DetectorOptions& options)
      : keypoints_(keypoints), estimator_(estimator), options_(options) {}

  void run(Span<const Vec3f> cloud, Goal goal, const PoseVisitor& visit) const;

 private:
  const KeypointDetector& keypoints_;
  const PoseEstimator& estimator_;
  const DetectorOptions& options_;
};

}  // namespace nasion::face
