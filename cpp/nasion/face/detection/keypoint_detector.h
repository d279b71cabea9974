// The detectors of Conde, Serrano and Cabello (2006), in any frame: support vector machines that
// tell a nose tip and an inner eye corner by their spin images (Johnson and Hebert, 1999).
#pragma once

#include <cmath>

#include "nasion/face/detection/keypoint.h"
#include "nasion/face/detection/svm.h"

namespace nasion::face {

struct DescribedKeypoints {
  std::vector<Keypoint> keypoints;
  std::vector<float> descriptors;  // a row for each
};

struct RankedKeypoints {
  std::vector<Keypoint> keypoints;  // the likeliest first
  std::vector<float> scores;        // positive for the real thing
};

// All take points that are downsampled to the options' voxel size.
class KeypointDetector {
 public:
  KeypointDetector(Svm nose_classifier, Svm eye_classifier, const KeypointOptions& options);

  // If none is like a nose but the best scores `min_retry_score`, they are sought more closely.
  RankedKeypoints nose_tips(Span<const Vec3f> points, float min_retry_score = -INFINITY) const;
  // These give the likeliest first.
  // Every point that protrudes at all, without non-maximum suppression.
  std::vector<Keypoint> all_nose_tips(Span<const Vec3f> points) const;
  std::vector<Keypoint> eye_corners(Span<const Vec3f> points, const Keypoint& nose) const;

  // What the classifiers choose from, and are trained on.
  DescribedKeypoints nose_candidates(Span<const Vec3f> points, float nms_radius) const;
  DescribedKeypoints eye_candidates(Span<const Vec3f> points, const Keypoint& nose) const;

 private:
  DescribedKeypoints describe(Span<const Vec3f> points, std::vector<Keypoint> keypoints,
                              float radius) const;

  Svm nose_classifier_, eye_classifier_;
  KeypointOptions options_;
};

}  // namespace nasion::face
