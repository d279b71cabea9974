#include "nasion/face/detection/keypoint_detector.h"

#include <algorithm>
#include <numeric>

#include "nasion/surface/spin_image.h"

namespace nasion::face {
namespace {

constexpr size_t kMinImagesToSort = 32;  // from here on, sorting the points by place repays itself

RankedKeypoints rank(const DescribedKeypoints& candidates, const Svm& classifier) {
  const size_t count = candidates.keypoints.size();
  const std::vector<float> scores = classifier.decide(candidates.descriptors, count);
  std::vector<size_t> order(count);
  std::iota(order.begin(), order.end(), 0);
  std::stable_sort(order.begin(), order.end(),
                   [&](size_t a, size_t b) { return scores[a] > scores[b]; });
  RankedKeypoints ranking;
  for (const size_t i : order) {
    ranking.keypoints.push_back(candidates.keypoints[i]);
    ranking.scores.push_back(scores[i]);
  }
  return ranking;
}

}  // namespace

KeypointDetector::KeypointDetector(Svm nose_classifier, Svm eye_classifier,
                                   const KeypointOptions& options)
    : nose_classifier_(std::move(nose_classifier)),
      eye_classifier_(std::move(eye_classifier)),
      options_(options) {}

RankedKeypoints KeypointDetector::nose_tips(Span<const Vec3f> points, float min_retry_score) const {
  RankedKeypoints ranking = rank(nose_candidates(points, options_.nms_radius), nose_classifier_);
  const float best = ranking.scores.empty() ? -INFINITY : ranking.scores[0];
  if (!(best > 0) && best >= min_retry_score) {
    ranking = rank(nose_candidates(points, options_.retry_nms_radius), nose_classifier_);
  }
  return ranking;
}

std::vector<Keypoint> KeypointDetector::all_nose_tips(Span<const Vec3f> points) const {
  return rank(nose_candidates(points, 0), nose_classifier_).keypoints;
}

std::vector<Keypoint> KeypointDetector::eye_corners(Span<const Vec3f> points,
                                                    const Keypoint& nose) const {
  return rank(eye_candidates(points, nose), eye_classifier_).keypoints;
}

DescribedKeypoints KeypointDetector::nose_candidates(Span<const Vec3f> points,
                                                     float nms_radius) const {
  return describe(points, find_protrusions(points, nms_radius, options_),
                  options_.nose_spin_radius);
}

DescribedKeypoints KeypointDetector::eye_candidates(Span<const Vec3f> points,
                                                    const Keypoint& nose) const {
  return describe(points, find_concavities(points, nose, options_), options_.eye_spin_radius);
}

DescribedKeypoints KeypointDetector::describe(Span<const Vec3f> points,
                                              std::vector<Keypoint> keypoints, float radius) const {
  std::vector<Vec3d> origins, axes;
  for (const auto& [point, axis] : keypoints) {
    origins.push_back(point.as<double>());
    axes.push_back(axis.as<double>());
  }
  const SpinImager imager(points, keypoints.size() >= kMinImagesToSort);
  std::vector<float> images =
      imager.images(origins, axes, radius, static_cast<int>(options_.spin_bins));
  // Between the roots of two histograms, the Euclidean distance is Hellinger's.
  for (float& bin : images) bin = std::sqrt(bin);
  return {std::move(keypoints), std::move(images)};
}

}  // namespace nasion::face
