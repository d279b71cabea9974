#include "nasion/face/detection/pose_search.h"

#include <algorithm>

#include "nasion/face/cloud.h"
#include "nasion/face/detection/scene_segmentation.h"
#include "nasion/face/extent.h"
#include "nasion/face/measured_points.h"
#include "nasion/face/outer_layer.h"
#include "nasion/math/ramp.h"
#include "nasion/spatial/voxel_downsample.h"

namespace nasion::face {
namespace {

class CloudSearch {
 public:
  CloudSearch(SearchState& state, Goal goal)
      : state_(state), options_(state.options), goal_(goal) {}

  // A scan of about a head's size very likely holds a face, so no pains are spared on the first.
  void search_head(Span<const Vec3f> points) {
    ObjectSearch adult(state_, points, 1);
    if (!(adult.quick_rounds() || search_children(points) || search_under_layers(points) ||
          adult.unlikely_round() || adult.last_resort_round() || state_.claim_doubtful())) {
      return;
    }
    search_further(adult);
    glance_at_parts(adult, points);
  }

  // Apart, the bumps of a noisy wall or a plant can't crowd out the nose.
  void search_scene(Span<const Vec3f> cloud) {
    const Scene scene = segment_scene(cloud, options_.scene);
    std::vector<std::vector<Vec3f>> objects;
    std::vector<ObjectSearch> adults;
    size_t nearer = 0;  // objects before the first that has a face
    for (const auto& [indices, spacing] : scene.objects) {
      if (!wants_more()) return;
      objects.push_back(points_at(cloud, indices));
      ObjectSearch& adult =
          adults.emplace_back(state_, objects.back(), 1.0f, options_.glance.min_nose_score);
      while (wants_more() && adult.glance()) {
      }
      if (spacing < options_.scene.max_spacing * options_.glance.child_size) {
        glance_at_parts(adult, objects.back());
      }
      nearer += state_.heads.empty();
    }
    if (goal_ == Goal::kAllEasily) return;

    // To miss the nearest face is worst, so those objects get more than a glance in any case.
    size_t budget = options_.scene.max_thorough_objects;
    for (size_t i = 0; i < std::min(nearer, budget) && wants_more(); ++i) {
      ObjectSearch adult(state_, objects[i], 1);
      if (adult.quick_rounds() || state_.claim_doubtful() ||
          (state_.heads.empty() && search_hard(adult, objects[i]))) {
        search_further(adult);
      }
    }
    for (size_t i = state_.heads.empty() ? budget : 0; i < adults.size() && budget > 0; ++i) {
      if (!is_promising(adults[i])) continue;
      --budget;
      search_further(adults[i]);
    }
    for (const Vec3f& relief : scene.reliefs) {
      if (state_.heads.empty()) search_relief(cloud, relief);
    }
  }

 private:
  bool wants_more() const { return goal_ != Goal::kFirst || state_.heads.empty(); }
  bool is_promising(const ObjectSearch& adult) const {
    return adult.best_pose_score() > options_.glance.promising_pose_score &&
           adult.free_area() > options_.glance.min_area;
  }

  bool search_hard(ObjectSearch& adult, Span<const Vec3f> points) {
    const float worth_a_fit = options_.glance.min_pose_score;
    return adult.unlikely_round() ||
           (adult.best_pose_score() > worth_a_fit &&
            (adult.last_resort_round() || search_children(points))) ||
           state_.claim_doubtful();
  }

  void search_further(ObjectSearch& adult) {
    while (wants_more() && (adult.glance() || (is_promising(adult) && (adult.unlikely_round() ||
                                                                       state_.claim_doubtful())))) {
    }
  }

  // What the search for adults has left of an object, cut where there is a finger's gap. That parts
  // a child from the chest behind, and so from the body that is passed over.
  void glance_at_parts(const ObjectSearch& adult, Span<const Vec3f> object) {
    const GlanceOptions& options = options_.glance;
    const ClaimedHeads& heads = state_.heads;
    SceneOptions finer = options_.scene;
    finer.voxel_size = options.part_voxel_size;
    const auto holds = [&](const Vec3f& point) { return heads.holds(point); };
    const bool has_face = std::any_of(adult.points().begin(), adult.points().end(), holds);
    for (const SceneObject& piece : segment_scene(adult.points(), finer).objects) {
      if (!wants_more() || empty_parts_ >= options.max_empty_parts) return;
      std::vector<Vec3f> part = points_at(adult.points(), piece.indices);
      if (std::any_of(part.begin(), part.end(), holds)) {
        part = points_at(
            part, indices_where(part.size(), [&](size_t i) { return heads.is_free(part[i]); }));
      }
      const float area = part.size() * square(options_.keypoints.voxel_size);
      if (area < options.min_part_area * square(options.child_size)) continue;

      Box<float> box;
      for (const Vec3f& point : part) box.add(point);
      const std::vector<Vec3f> points = points_at(object, indices_in_box(object, {}, box));
      // A first face's nose hides how poor the others' are, which are then not sought closely.
      if (has_face && area > options.min_part_area) {
        ObjectSearch other(state_, points, 1, options.min_nose_score);
        if (other.glance()) continue;
      }
      ObjectSearch child(state_, points, options.child_size, options.min_nose_score);
      empty_parts_ += !child.glance();
      while (wants_more() && child.glance()) {
      }
    }
  }

  // A mask that lies on a table went with the table, but for its nose.
  void search_relief(Span<const Vec3f> cloud, const Vec3f& relief) {
    const Vec3f corner = Vec3f{1, 1, 1} * options_.pose.head_radius;
    const Rigid3f from_relief{Mat3<float>::identity(), -relief};
    const std::vector<Vec3f> near =
        points_at(cloud, indices_in_box(cloud, from_relief, {-corner, corner}));
    ObjectSearch(state_, near, 1, options_.glance.min_nose_score).glance();
  }

  bool search_children(Span<const Vec3f> points) {
    std::vector<ObjectSearch> children;
    for (const float size : options_.search.child_sizes) {
      if (children.emplace_back(state_, points, size).quick_rounds()) return true;
    }
    return std::any_of(children.begin(), children.end(),
                       [](ObjectSearch& child) { return child.lenient_round(); });
  }

  // Tissue under the skin hides the nose's protrusion.
  bool search_under_layers(Span<const Vec3f> points) {
    const std::vector<Vec3f> fine = voxel_downsample(points, options_.fit.fine_voxel_size);
    Vec3d sum{};
    for (const Vec3f& point : fine) sum += point.as<double>();
    const OuterLayer layer(fine, (sum / (fine.size() + 1e-9)).as<float>(), 1, options_.layers);
    if (!layer.is_nested()) return false;
    const std::vector<Vec3f> outer = points_at(fine, layer.outermost(fine));
    ObjectSearch adult(state_, outer, 1);
    return adult.quick_rounds() || search_children(outer) || adult.unlikely_round() ||
           adult.last_resort_round();
  }

  SearchState& state_;
  const DetectorOptions& options_;
  Goal goal_;
  size_t empty_parts_ = 0;
};

}  // namespace

void PoseSearch::run(Span<const Vec3f> cloud, Goal goal, const PoseVisitor& visit) const {
  SearchState state{keypoints_, estimator_, options_, visit, {}, {}};
  CloudSearch search(state, goal);
  if (goal != Goal::kAllEasily && extent(cloud).width < options_.scene.min_scene_width) {
    search.search_head(cloud);
  } else {
    search.search_scene(cloud);
  }
}

}  // namespace nasion::face
