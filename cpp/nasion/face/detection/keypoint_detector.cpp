#include "nasion/face/detection/keypoint_detector.h"

#include <algorithm>
#include <numeric>

#include "nasion/face/detection/nose_protrusions.h"
#include "nasion/surface/spin_image.h"

namespace nasion::face {
namespace {

constexpr size_t kMinImagesToSort = 32;  // from here on, sorting the points by place repays itself
constexpr float kUnjudgedScore = -2;  // of what the screen stops, before its own share: a usual one

SpinImager imager_for(Span<const Vec3f> points, Span<const Keypoint> keypoints) {
  return SpinImager(points, keypoints.size() >= kMinImagesToSort);
}

std::vector<float> describe(const SpinImager& imager, Span<const Keypoint> keypoints, float radius,
                            size_t bins) {
  std::vector<Vec3d> origins, axes;
  for (const auto& [point, axis] : keypoints) {
    origins.push_back(point.as<double>());
    axes.push_back(axis.as<double>());
  }
  std::vector<float> images = imager.images(origins, axes, radius, static_cast<int>(bins));
  // Between the roots of two histograms, the Euclidean distance is Hellinger's.
  for (float& bin : images) bin = std::sqrt(bin);
  return images;
}

DescribedKeypoints described(Span<const Vec3f> points, std::vector<Keypoint> keypoints,
                             float radius, size_t bins) {
  std::vector<float> images = describe(imager_for(points, keypoints), keypoints, radius, bins);
  return {std::move(keypoints), std::move(images)};
}

RankedKeypoints ranked(Span<const Keypoint> keypoints, Span<const float> scores) {
  std::vector<size_t> order(keypoints.size());
  std::iota(order.begin(), order.end(), 0);
  std::stable_sort(order.begin(), order.end(),
                   [&](size_t a, size_t b) { return scores[a] > scores[b]; });
  RankedKeypoints ranking;
  for (const size_t i : order) {
    ranking.keypoints.push_back(keypoints[i]);
    ranking.scores.push_back(scores[i]);
  }
  return ranking;
}

}  // namespace

KeypointDetector::KeypointDetector(const io::Parameters& parameters, const KeypointOptions& options)
    : nose_screen_(parameters, "nose_screen/layer", options.screen_bins * options.screen_bins, 1),
      nose_classifier_(parameters, "nose_svm"),
      eye_classifier_(parameters, "eye_svm"),
      options_(options) {}

RankedKeypoints KeypointDetector::nose_tips(Span<const Vec3f> points, Effort effort) const {
  const Protrusions protrusions(points, options_);
  RankedKeypoints ranking = rank_noses(points, protrusions.peaks(options_.nms_radius), effort);
  if (effort == Effort::kGlance || (!ranking.scores.empty() && ranking.scores[0] > 0))
    return ranking;
  return rank_noses(points, protrusions.peaks(options_.retry_nms_radius), effort);
}

std::vector<Keypoint> KeypointDetector::all_nose_tips(Span<const Vec3f> points) const {
  const Protrusions protrusions(points, options_);
  return rank_noses(points, protrusions.peaks(0), Effort::kUtmost).keypoints;
}

std::vector<Keypoint> KeypointDetector::eye_corners(Span<const Vec3f> points,
                                                    const Keypoint& nose) const {
  const auto [keypoints, images] = eye_candidates(points, nose);
  return ranked(keypoints, eye_classifier_.decide(images, keypoints.size())).keypoints;
}

DescribedKeypoints KeypointDetector::screen_candidates(Span<const Vec3f> points,
                                                       float nms_radius) const {
  return described(points, Protrusions(points, options_).peaks(nms_radius), options_.screen_radius,
                   options_.screen_bins);
}

DescribedKeypoints KeypointDetector::nose_candidates(Span<const Vec3f> points,
                                                     float nms_radius) const {
  return described(points, Protrusions(points, options_).peaks(nms_radius),
                   options_.nose_spin_radius, options_.spin_bins);
}

DescribedKeypoints KeypointDetector::eye_candidates(Span<const Vec3f> points,
                                                    const Keypoint& nose) const {
  return described(points, find_concavities(points, nose, options_), options_.eye_spin_radius,
                   options_.spin_bins);
}

RankedKeypoints KeypointDetector::rank_noses(Span<const Vec3f> points,
                                             std::vector<Keypoint> candidates,
                                             Effort effort) const {
  if (candidates.empty()) return {};
  const SpinImager imager = imager_for(points, candidates);
  RankedKeypoints all{candidates, std::vector<float>(candidates.size())};
  size_t passed = candidates.size();
  if (nose_screen_.is_trained()) {
    const auto images = describe(imager, candidates, options_.screen_radius, options_.screen_bins);
    all = ranked(candidates, nose_screen_.apply(images));
    const bool is_strict = effort != Effort::kUtmost;
    const float min_score =
        is_strict ? options_.min_screen_score : options_.min_lenient_screen_score;
    const auto passes = [&](float score) { return score > min_score; };
    passed = std::min<size_t>(std::count_if(all.scores.begin(), all.scores.end(), passes),
                              is_strict ? options_.max_screened_noses : options_.max_lenient_noses);
  }
  const auto images = describe(imager, {all.keypoints.data(), passed}, options_.nose_spin_radius,
                               options_.spin_bins);
  std::vector<float> scores = nose_classifier_.decide(images, passed);
  scores.resize(candidates.size(), kUnjudgedScore);
  for (size_t i = 0; i < scores.size(); ++i) scores[i] += options_.screen_weight * all.scores[i];
  return ranked(all.keypoints, scores);
}

}  // namespace nasion::face
