// The search of one object for faces of about one size, in ever wider rounds.
#pragma once

#include <functional>
#include <optional>

#include "nasion/face/detection/claimed_heads.h"
#include "nasion/face/detection/pose_estimator.h"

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
};

// Each round stops at the first plain face, claims its head, and returns true. None looks at a head
// that is claimed.
class ObjectSearch {
 public:
  // Noses that score under `min_nose_score` at first sight aren't sought more closely.
  ObjectSearch(SearchState& state, Span<const Vec3f> points, float size,
               float min_nose_score = -INFINITY);

  // The best nose with its eyes, then the best few at any roll.
  bool quick_rounds();
  // Offers the poses that those passed over.
  bool lenient_round();
  bool unlikely_round();
  bool last_resort_round();

  // For what may well hold no face, or no further one: only noses that are like one are tried.
  bool glance();
  // Since the last face.
  float best_pose_score() const { return best_pose_score_; }
  // In mm² at the model's size, away from the claimed heads and their bodies.
  float free_area() const;
  const std::vector<Vec3f>& points() const { return points_; }

 private:
  struct ScoredPose {
    Rigid3f pose;
    float score;
  };

  FacePose in_cloud(const Rigid3f& pose) const;
  bool is_worth_a_glance(size_t nose) const;
  std::vector<Keypoint> take_noses(size_t count);
  bool round(const std::vector<Keypoint>& noses, bool sample_roll, float min_score);
  bool begin_afresh();
  bool was_offered(const Rigid3f& pose) const;

  SearchState& state_;
  const SearchOptions& options_;
  float size_;
  std::vector<Vec3f> points_;  // enlarged as a face of that size must be
  RankedKeypoints noses_;
  std::vector<bool> tried_, glanced_;  // at every roll, and by its eyes
  std::vector<ScoredPose> waiting_;
  std::vector<Rigid3f> offered_;
  size_t failed_noses_ = 0;
  float best_pose_score_ = -INFINITY;
};

}  // namespace nasion::face
