#include "nasion/face/detection/object_search.h"

#include <algorithm>
#include <utility>

#include "nasion/face/cloud.h"
#include "nasion/math/interrupt.h"
#include "nasion/math/ramp.h"
#include "nasion/spatial/voxel_downsample.h"

namespace nasion::face {

bool SearchState::claim_doubtful() {
  for (const FacePose& pose : doubtful) {
    if (!heads.overlaps(pose)) heads.add(pose);
  }
  return !std::exchange(doubtful, {}).empty();
}

bool SearchState::claim_likely_adults() {
  const auto is_adult = [&](const FacePose& pose) {
    return pose.size > options.fit.min_adult_size;
  };
  return std::any_of(doubtful.begin(), doubtful.end(), is_adult) && claim_doubtful();
}

ObjectSearch::ObjectSearch(SearchState& state, Span<const Vec3f> points, float size, Effort effort)
    : state_(state),
      options_(state.options.search),
      size_(size),
      voxel_size_(effort == Effort::kGlance ? state.options.glance.voxel_size
                                            : state.options.keypoints.voxel_size),
      points_(transformed(voxel_downsample(points, voxel_size_ * size), {{}, size})),
      noses_(state.keypoints.nose_tips(points_, effort)),
      tried_(noses_.keypoints.size()) {}

bool ObjectSearch::next_round() {
  return round(take_noses(1), Starts::kRoll, state_.options.glance.min_pose_score);
}

float ObjectSearch::next_nose_score() const {
  for (size_t i = 0; i < tried_.size(); ++i) {
    if (!tried_[i] && state_.heads.is_free(noses_.keypoints[i].point * size_))
      return noses_.scores[i];
  }
  return -INFINITY;
}

bool ObjectSearch::quick_rounds() {
  return !tried_.empty() &&
         (round({noses_.keypoints[0]}, Starts::kEyes, options_.likely_pose_score) ||
          round(take_noses(options_.likely_noses), Starts::kBoth, options_.likely_pose_score));
}

bool ObjectSearch::lenient_round(size_t count) {
  return offer(std::min(count, options_.max_poses_per_round), options_.min_pose_score);
}

bool ObjectSearch::unlikely_round() {
  return round(take_noses(options_.unlikely_noses), Starts::kBoth, options_.min_pose_score);
}

// The best of all points that protrude, apart from the noses that were tried.
bool ObjectSearch::last_resort_round() {
  std::vector<Keypoint> candidates = state_.keypoints.all_nose_tips(points_), tried, chosen;
  candidates.resize(std::min(candidates.size(), options_.last_resort_candidates));
  for (size_t i = 0; i < tried_.size(); ++i) {
    if (tried_[i]) tried.push_back(noses_.keypoints[i]);
  }
  for (const Keypoint& candidate : candidates) {
    if (chosen.size() == options_.last_resort_noses) break;
    const auto is_near = [&](const Keypoint& other) {
      return norm(other.point - candidate.point) <= options_.nose_nms_radius;
    };
    if (std::any_of(tried.begin(), tried.end(), is_near)) continue;
    tried.push_back(candidate);
    chosen.push_back(candidate);
  }
  return round(chosen, Starts::kBoth, options_.min_pose_score);
}

bool ObjectSearch::glance() {
  const GlanceOptions& options = state_.options.glance;
  for (size_t i = 0; i < tried_.size() && noses_.scores[i] > options.min_nose_score; ++i) {
    if (failed_noses_ >= options.max_failed_noses) break;
    if (tried_[i] || !is_worth_a_glance(i)) continue;
    tried_[i] = true;
    if (round({noses_.keypoints[i]}, Starts::kRoll, options.min_pose_score)) return true;
    if (state_.claim_doubtful()) return begin_afresh();
    ++failed_noses_;
  }
  return false;
}

float ObjectSearch::free_area() const {
  const auto count = std::count_if(points_.begin(), points_.end(), [&](const Vec3f& point) {
    return state_.heads.is_free(point * size_);
  });
  return count * area_per_point();
}

FacePose ObjectSearch::in_cloud(const Rigid3f& pose) const {
  return {{pose.rotation, pose.translation * size_}, size_};
}

bool ObjectSearch::is_worth_a_glance(size_t nose) const {
  const GlanceOptions& options = state_.options.glance;
  const ClaimedHeads& heads = state_.heads;
  const Vec3f& tip = noses_.keypoints[nose].point;
  if (heads.holds(tip * size_)) return false;
  if (noses_.scores[nose] < options.plain_nose_score && heads.is_by_body(tip * size_)) {
    return false;
  }
  const auto count = std::count_if(points_.begin(), points_.end(), [&](const Vec3f& point) {
    return squared_norm(point - tip) < square(options.area_radius) && !heads.holds(point * size_);
  });
  return count * area_per_point() > options.min_area;
}

// The best that are still untried.
std::vector<Keypoint> ObjectSearch::take_noses(size_t count) {
  std::vector<Keypoint> taken;
  for (size_t i = 0; i < tried_.size() && taken.size() < count; ++i) {
    if (tried_[i] || !state_.heads.is_free(noses_.keypoints[i].point * size_)) continue;
    tried_[i] = true;
    taken.push_back(noses_.keypoints[i]);
  }
  return taken;
}

// Adds these noses' poses to those of earlier rounds, and offers the best that are new.
bool ObjectSearch::round(const std::vector<Keypoint>& noses, Starts starts, float min_score) {
  for (const Keypoint& nose : noses) {
    checkpoint();
    const PoseHypotheses hypotheses = state_.estimator.hypotheses(points_, nose, starts);
    const std::vector<float> scores = state_.estimator.scores(hypotheses);
    for (size_t i = 0; i < scores.size(); ++i) {
      if (!std::isfinite(scores[i]) || state_.heads.overlaps(in_cloud(hypotheses.poses[i])))
        continue;
      waiting_.push_back({hypotheses.poses[i], scores[i]});
      best_pose_score_ = std::max(best_pose_score_, scores[i]);
    }
  }
  std::stable_sort(waiting_.begin(), waiting_.end(),
                   [](const ScoredPose& a, const ScoredPose& b) { return a.score > b.score; });
  return offer(options_.max_poses_per_round, min_score);
}

bool ObjectSearch::offer(size_t count, float min_score) {
  for (const auto& [pose, score] : waiting_) {
    if (count == 0 || !(score > min_score)) break;
    if (was_offered(pose) || state_.heads.overlaps(in_cloud(pose))) continue;
    offered_.push_back(pose);
    --count;
    const std::optional<FittedPose> face = state_.visit(in_cloud(pose), score);
    if (!face) continue;
    if (face->is_plain) {
      state_.heads.add(face->pose);
      state_.claim_doubtful();
      return begin_afresh();
    }
    state_.doubtful.push_back(face->pose);
  }
  return false;
}

// After a face, the next has the same chances.
bool ObjectSearch::begin_afresh() {
  failed_noses_ = 0, best_pose_score_ = -INFINITY;
  return true;
}

bool ObjectSearch::was_offered(const Rigid3f& pose) const {
  return std::any_of(offered_.begin(), offered_.end(), [&](const Rigid3f& other) {
    return state_.estimator.distance(pose, other) < options_.pose_nms_radius;
  });
}

}  // namespace nasion::face
