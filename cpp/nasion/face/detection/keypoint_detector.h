// The detectors of Conde, Serrano and Cabello (2006), in any frame: support vector machines that
// tell a nose tip and an inner eye corner by their spin images (Johnson and Hebert, 1999). A small
// network first screens the hundreds of candidates for a nose, so that they judge only a few.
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

enum class Effort {
  kGlance,    // at one go
  kThorough,  // if none is like a nose, they are sought more closely
  kUtmost,    // and hardly any is screened out: for where a face is expected
};

// All take points that are downsampled to the options' voxel size.
class KeypointDetector {
 public:
  KeypointDetector(const io::Parameters& parameters, const KeypointOptions& options);

  RankedKeypoints nose_tips(Span<const Vec3f> points, Effort effort = Effort::kThorough) const;
  // These give the likeliest first.
  // Every point that protrudes at all, without non-maximum suppression.
  std::vector<Keypoint> all_nose_tips(Span<const Vec3f> points) const;
  std::vector<Keypoint> eye_corners(Span<const Vec3f> points, const Keypoint& nose) const;

  // What the classifiers choose from, and are trained on.
  DescribedKeypoints screen_candidates(Span<const Vec3f> points, float nms_radius) const;
  DescribedKeypoints nose_candidates(Span<const Vec3f> points, float nms_radius) const;
  DescribedKeypoints eye_candidates(Span<const Vec3f> points, const Keypoint& nose) const;

 private:
  RankedKeypoints rank_noses(Span<const Vec3f> points, std::vector<Keypoint> candidates,
                             Effort effort) const;

  Perceptron nose_screen_;  // a model may do without
  Svm nose_classifier_, eye_classifier_;
  KeypointOptions options_;
};

}  // namespace nasion::face
