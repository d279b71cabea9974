// The search of one object for faces of about one size, in ever wider rounds.
#pragma once

#include <functional>
#include <optional>

#include "nasion/face/detection/claimed_heads.h"
#include "nasion/face/detection/pose_estimator.h"
#include "nasion/math/buffer.h"

namespace nasion::face {

struct FittedPose {
  FacePose pose;
  bool is_plain;
};

// Takes a pose and its score, and returns where it has fitted a face, if it has.
using PoseVisitor = std::function<std::optional<FittedPose>(const FacePose&, float)>;

// What all searches of one cloud share.
struct SearchState {
  const KeypointDetector& keypoints;
  const PoseEstimator& estimator;
  const DetectorOptions& options;
  const PoseVisitor& visit;
  ClaimedHeads heads;
  std::vector<FacePose> doubtful;  // faces that a better fit may yet replace

  // Settles for those. Returns whether there were any.
  bool claim_doubtful();
  // The same, if one of them is an adult's. A child may be a poor fit to a part of the face.
  bool claim_likely_adults();
};

// Each round stops at the first plain face, claims its head, and returns true. None looks at a head
// that is claimed.
class ObjectSearch {
 public:
  // A glance works on coarser points.
  ObjectSearch(SearchState& state, Span<const Vec3f> points, float size, Effort effort);

  // The best nose that is left, at any roll.
  bool next_round();
  // Of that nose; minus infinity if none is left.
  float next_nose_score() const;
  // The best nose with its eyes, then the best few at any roll.
  bool quick_rounds();
  // Offers so many of the poses that those passed over.
  bool lenient_round(size_t count);
  bool unlikely_round();
  bool last_resort_round();

  // For what may well hold no face, or no further one: only noses that are like one are tried.
  bool glance();
  // Since the last face.
  float best_pose_score() const { return best_pose_score_; }
  // In mm² at the model's size, away from the claimed heads and their bodies.
  float free_area() const;
  float area_per_point() const { return voxel_size_ * voxel_size_; }
  const Buffer<Vec3f>& points() const { return points_; }

 private:
  struct ScoredPose {
    Rigid3f pose;
    float score;
  };

  FacePose in_cloud(const Rigid3f& pose) const;
  bool is_worth_a_glance(size_t nose) const;
  std::vector<Keypoint> take_noses(size_t count);
  bool round(const std::vector<Keypoint>& noses, Starts starts, float min_score);
  bool offer(size_t count, float min_score);
  bool begin_afresh();
  bool was_offered(const Rigid3f& pose) const;

  SearchState& state_;
  const SearchOptions& options_;
  float size_, voxel_size_;
  Buffer<Vec3f> points_;  // enlarged as a face of that size must be
  RankedKeypoints noses_;
  std::vector<bool> tried_;
  std::vector<ScoredPose> waiting_;
  std::vector<Rigid3f> offered_;
  size_t failed_noses_ = 0;
  float best_pose_score_ = -INFINITY;
};

}  // namespace nasion::face
