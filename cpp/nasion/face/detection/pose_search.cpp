#include "nasion/face/detection/pose_search.h"

#include <algorithm>

#include "nasion/face/cloud.h"
#include "nasion/face/detection/scene_segmentation.h"
#include "nasion/face/extent.h"
#include "nasion/face/measured_points.h"
#include "nasion/face/outer_layer.h"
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
          adult.unlikely_round() || adult.last_resort_round())) {
      return;
    }
    glance_at(adult, points, 0);
    while (wants_more() && has_promise(adult) && adult.unlikely_round())
      glance_at(adult, points, 0);
  }

  // Apart, the bumps of a noisy wall or a plant can't crowd out the nose.
  void search_scene(Span<const Vec3f> cloud) {
    const Scene scene = segment_scene(cloud, options_.scene);
    std::vector<std::vector<Vec3f>> points;
    std::vector<ObjectSearch> adults;
    for (const auto& [indices, spacing] : scene.objects) {
      if (!wants_more()) return;
      points.push_back(points_at(cloud, indices));
      adults.emplace_back(state_, points.back(), 1.0f, options_.glance.min_nose_score);
      glance_at(adults.back(), points.back(), spacing);
    }
    if (goal_ == Goal::kAllEasily) return;

    size_t budget = options_.scene.max_thorough_objects;
    for (size_t i = 0; i < adults.size() && budget > 0 && wants_more(); ++i) {
      ObjectSearch& adult = adults[i];
      if (!(state_.heads.empty() ? adult.has_nose() : has_promise(adult))) continue;
      --budget;
      if (adult.unlikely_round() || (state_.heads.empty() && adult.has_pose() &&
                                     (adult.last_resort_round() || search_children(points[i])))) {
        glance_at(adult, points[i], scene.objects[i].spacing);
      }
    }
    for (const Vec3f& relief : scene.reliefs) search_relief(cloud, relief);
  }

 private:
  bool wants_more() const { return goal_ != Goal::kFirst || state_.heads.empty(); }
  bool has_promise(const ObjectSearch& adult) const {
    return adult.has_pose() && adult.free_area() > options_.glance.min_area;
  }

  // For adults, and then for children in what those leave.
  void glance_at(ObjectSearch& adult, Span<const Vec3f> points, float spacing) {
    const GlanceOptions& options = options_.glance;
    const float size = options.child_size;
    while (wants_more() && adult.glance()) {
    }
    if (!wants_more() || spacing > options_.scene.max_spacing * size ||
        adult.free_area() < options.min_area * size * size) {
      return;
    }
    const std::vector<Vec3f> rest = points_at(points, indices_where(points.size(), [&](size_t i) {
                                                return state_.heads.is_free(points[i]);
                                              }));
    for (const SceneObject& object : segment_scene(rest, options_.scene).objects) {
      if (object.spacing > options_.scene.max_spacing * size) break;
      ObjectSearch child(state_, points_at(rest, object.indices), size, options.min_nose_score);
      while (wants_more() && child.glance()) {
      }
    }
  }

  // A mask that lies on a table went with the table, but for its nose.
  void search_relief(Span<const Vec3f> cloud, const Vec3f& relief) {
    if (!wants_more() || !state_.heads.is_free(relief)) return;
    const Vec3f corner = Vec3f{1, 1, 1} * options_.pose.head_radius;
    const Rigid3f from_relief{Mat3<float>::identity(), -relief};
    ObjectSearch(state_, points_at(cloud, indices_in_box(cloud, from_relief, {-corner, corner})), 1,
                 options_.glance.min_nose_score)
        .glance();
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
};

}  // namespace

void PoseSearch::run(Span<const Vec3f> cloud, Goal goal, const PoseVisitor& visit) const {
  SearchState state{keypoints_, estimator_, options_, visit, {}};
  CloudSearch search(state, goal);
  if (goal != Goal::kAllEasily && extent(cloud).width < options_.scene.min_scene_width) {
    search.search_head(cloud);
  } else {
    search.search_scene(cloud);
  }
}

}  // namespace nasion::face
