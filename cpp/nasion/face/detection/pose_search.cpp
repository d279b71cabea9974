#include "nasion/face/detection/pose_search.h"

#include <algorithm>

#include "nasion/face/cloud.h"
#include "nasion/face/detection/scene_segmentation.h"
#include "nasion/face/extent.h"
#include "nasion/face/outer_layer.h"
#include "nasion/math/interrupt.h"
#include "nasion/spatial/voxel_downsample.h"

namespace nasion::face {

// The search of one object for faces of about one size, in four ever wider rounds. Each function
// returns whether the visitor has stopped it.
class PoseSearch::ObjectSearch {
 public:
  ObjectSearch(const PoseSearch& search, Span<const Vec3f> points, float size, const Visitor& visit)
      : keypoints_(search.keypoints_),
        estimator_(search.estimator_),
        options_(search.options_.search),
        visit_(visit),
        size_(size),
        points_(transformed(voxel_downsample(points, search.options_.keypoints.voxel_size * size),
                            {{}, size})),
        noses_(keypoints_.nose_tips(points_)) {}

  bool quick_rounds() {
    return round(ranked_noses(0, 1), false, options_.likely_pose_score) ||
           round(ranked_noses(0, options_.likely_noses), true, options_.likely_pose_score);
  }

  // Offers the poses that the quick rounds passed over.
  bool lenient_round() { return round({}, false, options_.min_pose_score); }

  bool thorough_rounds() {
    const auto unlikely = ranked_noses(options_.likely_noses, options_.unlikely_noses);
    return round(unlikely, true, options_.min_pose_score) ||
           round(last_resort_noses(), true, options_.min_pose_score);
  }

 private:
  struct ScoredPose {
    Rigid3f pose;
    float score;
  };

  std::vector<Keypoint> ranked_noses(size_t first, size_t count) const {
    first = std::min(first, noses_.size());
    count = std::min(count, noses_.size() - first);
    return {noses_.begin() + first, noses_.begin() + first + count};
  }

  // The best of all points that protrude, apart from the noses that were tried.
  std::vector<Keypoint> last_resort_noses() const {
    std::vector<Keypoint> candidates = keypoints_.all_nose_tips(points_), chosen;
    candidates.resize(std::min(candidates.size(), options_.last_resort_candidates));
    std::vector<Keypoint> tried = ranked_noses(0, options_.likely_noses + options_.unlikely_noses);
    for (const Keypoint& candidate : candidates) {
      if (chosen.size() == options_.last_resort_noses) break;
      const auto is_near = [&](const Keypoint& other) {
        return norm(other.point - candidate.point) <= options_.nose_nms_radius;
      };
      if (std::any_of(tried.begin(), tried.end(), is_near)) continue;
      tried.push_back(candidate);
      chosen.push_back(candidate);
    }
    return chosen;
  }

  // Adds these noses' poses to those of earlier rounds, and offers the best that are new.
  bool round(const std::vector<Keypoint>& noses, bool sample_roll, float min_score) {
    for (const Keypoint& nose : noses) {
      checkpoint();
      const PoseHypotheses hypotheses = estimator_.hypotheses(points_, nose, sample_roll);
      const std::vector<float> scores = estimator_.scores(hypotheses);
      for (size_t i = 0; i < scores.size(); ++i) {
        if (std::isfinite(scores[i])) waiting_.push_back({hypotheses.poses[i], scores[i]});
      }
    }
    std::stable_sort(waiting_.begin(), waiting_.end(),
                     [](const ScoredPose& a, const ScoredPose& b) { return a.score > b.score; });

    size_t count = 0;
    for (const auto& [pose, score] : waiting_) {
      if (count == options_.max_poses_per_round || !(score > min_score)) break;
      if (was_offered(pose)) continue;
      offered_.push_back(pose);
      ++count;
      if (visit_({{pose.rotation, pose.translation * size_}, size_})) return true;
    }
    return false;
  }

  bool was_offered(const Rigid3f& pose) const {
    return std::any_of(offered_.begin(), offered_.end(), [&](const Rigid3f& other) {
      return estimator_.distance(pose, other) < options_.pose_nms_radius;
    });
  }

  const KeypointDetector& keypoints_;
  const PoseEstimator& estimator_;
  const SearchOptions& options_;
  const Visitor& visit_;
  float size_;
  std::vector<Vec3f> points_;  // enlarged as a face of that size must be
  std::vector<Keypoint> noses_;
  std::vector<ScoredPose> waiting_;
  std::vector<Rigid3f> offered_;
};

void PoseSearch::run(Span<const Vec3f> cloud, const Visitor& visit) const {
  if (extent(cloud).width < options_.scene.min_scene_width) {
    search_head(cloud, visit);
  } else {
    search_scene(cloud, visit);
  }
}

bool PoseSearch::search_head(Span<const Vec3f> points, const Visitor& visit) const {
  ObjectSearch adult(*this, points, 1, visit);
  return adult.quick_rounds() || search_children(points, visit) ||
         search_under_layers(points, visit) || adult.thorough_rounds();
}

bool PoseSearch::search_children(Span<const Vec3f> points, const Visitor& visit) const {
  const std::vector<float>& sizes = options_.search.child_sizes;
  std::vector<ObjectSearch> children;
  for (const float size : sizes) {
    if (children.emplace_back(*this, points, size, visit).quick_rounds()) return true;
  }
  return std::any_of(children.begin(), children.end(),
                     [](ObjectSearch& child) { return child.lenient_round(); });
}

// Tissue under the skin hides the nose's protrusion.
bool PoseSearch::search_under_layers(Span<const Vec3f> points, const Visitor& visit) const {
  const std::vector<Vec3f> fine = voxel_downsample(points, options_.fit.fine_voxel_size);
  Vec3d sum{};
  for (const Vec3f& point : fine) sum += point.as<double>();
  const OuterLayer layer(fine, (sum / (fine.size() + 1e-9)).as<float>(), 1, options_.layers);
  if (!layer.is_nested()) return false;
  const std::vector<Vec3f> outer = points_at(fine, layer.outermost(fine));
  ObjectSearch adult(*this, outer, 1, visit);
  return adult.quick_rounds() || search_children(outer, visit) || adult.thorough_rounds();
}

// Apart, the bumps of a noisy wall or a plant can't crowd out the nose.
bool PoseSearch::search_scene(Span<const Vec3f> cloud, const Visitor& visit) const {
  const std::vector<std::vector<std::int32_t>> parts = segment_scene(cloud, options_.scene);
  std::vector<ObjectSearch> objects;
  for (const std::vector<std::int32_t>& indices : parts) {
    objects.emplace_back(*this, points_at(cloud, indices), 1.0f, visit);
    if (objects.back().quick_rounds()) return true;
  }
  for (size_t i = 0; i < std::min(objects.size(), options_.scene.max_thorough_objects); ++i) {
    if (objects[i].thorough_rounds() || search_children(points_at(cloud, parts[i]), visit))
      return true;
  }
  // A mask that lies on a table went with the table.
  return ObjectSearch(*this, cloud, 1, visit).quick_rounds();
}

}  // namespace nasion::face
