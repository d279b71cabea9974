#include "nasion/face/detection/pose_search.h"

#include <algorithm>
#include <memory>

#include "nasion/face/cloud.h"
#include "nasion/face/detection/scene_segmentation.h"
#include "nasion/face/extent.h"
#include "nasion/face/measured_points.h"
#include "nasion/face/outer_layer.h"
#include "nasion/math/ramp.h"
#include "nasion/spatial/voxel_downsample.h"

namespace nasion::face {
namespace {

using Search = std::unique_ptr<ObjectSearch>;

class CloudSearch {
 public:
  CloudSearch(SearchState& state, Goal goal)
      : state_(state), options_(state.options), goal_(goal) {}

  // A scan of about a head's size very likely holds a face, so no pains are spared on the first.
  void search_head(Span<const Vec3f> points) {
    ObjectSearch quick(state_, points, 1, Effort::kGlance);
    bool found = false;
    for (size_t i = 0; i < options_.glance.first_noses && !found; ++i) {
      found = quick.next_round() || state_.claim_likely_adults();
    }
    if (!found && !search_for_first(points)) return;
    search_further(quick);
    glance_at_parts(quick, points);
  }

  // Apart, the bumps of a noisy wall or a plant can't crowd out the nose.
  void search_scene(Span<const Vec3f> cloud) {
    const Scene scene = segment_scene(cloud, options_.scene);
    std::vector<Buffer<Vec3f>> objects;
    std::vector<Search> adults;
    size_t nearer = 0;  // objects before the first that has a face
    for (const auto& [indices, spacing] : scene.objects) {
      if (!wants_more()) return;
      objects.push_back(points_at(cloud, indices));
      ObjectSearch& adult = *adults.emplace_back(
          std::make_unique<ObjectSearch>(state_, objects.back(), 1.0f, Effort::kGlance));
      while (wants_more() && adult.glance()) {
      }
      if (spacing < options_.scene.max_spacing * options_.glance.child_size) {
        glance_at_parts(adult, objects.back());
      }
      nearer += state_.heads.empty();
    }
    if (goal_ == Goal::kAllEasily) return;

    size_t budget = options_.scene.max_thorough_objects;
    search_nearest(objects, std::min(nearer, budget), adults);
    for (size_t i = 0; i < adults.size() && budget > 0 && wants_more(); ++i) {
      if (!is_promising(*adults[i])) continue;
      --budget;
      if (i >= std::min(nearer, options_.scene.max_thorough_objects))
        look_closer(adults[i], objects[i]);
      ObjectSearch& adult = *adults[i];
      if (adult.quick_rounds() || state_.claim_doubtful() || search_hard(adult, objects[i])) {
        search_further(adult);
      }
    }
    // A mask that lies on a table went with the table, but for its nose.
    for (const std::vector<std::int32_t>& relief : scene.reliefs) {
      if (state_.heads.empty())
        ObjectSearch(state_, points_at(cloud, relief), 1, Effort::kGlance).glance();
    }
  }

 private:
  bool wants_more() const { return goal_ != Goal::kFirst || state_.heads.empty(); }
  bool is_promising(const ObjectSearch& adult) const {
    return adult.best_pose_score() > options_.glance.promising_pose_score &&
           adult.free_area() > options_.glance.min_area;
  }

  void look_closer(Search& search, Span<const Vec3f> object) {
    search = std::make_unique<ObjectSearch>(state_, object, 1.0f, Effort::kThorough);
  }

  // To miss the nearest face is worst, so the best noses of these objects are tried in any case.
  void search_nearest(Span<const Buffer<Vec3f>> objects, size_t count, Span<Search> adults) {
    if (count == 0 || !wants_more()) return;
    for (size_t i = 0; i < count; ++i) look_closer(adults[i], objects[i]);
    const auto has_worse_nose = [](const Search& a, const Search& b) {
      return a->next_nose_score() < b->next_nose_score();
    };
    for (size_t i = 0; i < options_.glance.nearest_noses; ++i) {
      ObjectSearch& best =
          **std::max_element(adults.begin(), adults.begin() + count, has_worse_nose);
      if (best.next_round() || state_.claim_doubtful()) return;
    }
    const auto has_worse_pose = [](const Search& a, const Search& b) {
      return a->best_pose_score() < b->best_pose_score();
    };
    ObjectSearch& best = **std::max_element(adults.begin(), adults.begin() + count, has_worse_pose);
    if (!best.lenient_round(1)) state_.claim_doubtful();
  }

  bool search_for_first(Span<const Vec3f> points) {
    ObjectSearch adult(state_, points, 1, Effort::kUtmost);
    return adult.quick_rounds() || state_.claim_likely_adults() || search_children(points) ||
           search_under_layers(points) || adult.unlikely_round() || adult.last_resort_round() ||
           state_.claim_doubtful();
  }

  bool search_hard(ObjectSearch& adult, Span<const Vec3f> points) {
    return adult.unlikely_round() ||
           (adult.best_pose_score() > options_.search.likely_pose_score &&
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
    finer.min_voxel_points = options.min_part_voxel_points;
    finer.max_spacing = INFINITY;
    const auto holds = [&](const Vec3f& point) { return heads.holds(point); };
    const bool has_face = std::any_of(adult.points().begin(), adult.points().end(), holds);
    for (const SceneObject& piece : segment_scene(adult.points(), finer).objects) {
      if (!wants_more() || empty_parts_ >= options.max_empty_parts) return;
      Buffer<Vec3f> part = points_at(adult.points(), piece.indices);
      if (std::any_of(part.begin(), part.end(), holds)) {
        part = points_at(
            part, indices_where(part.size(), [&](size_t i) { return heads.is_free(part[i]); }));
      }
      const float area = part.size() * adult.area_per_point();
      if (area < options.min_part_area * square(options.child_size)) continue;

      Box<float> box;
      for (const Vec3f& point : part) box.add(point);
      const Buffer<Vec3f> points = points_at(object, indices_in_box(object, {}, box));
      // The first face's noses may have crowded out another's.
      if (has_face && area > options.min_part_area) {
        ObjectSearch other(state_, points, 1, Effort::kGlance);
        if (other.glance()) continue;
      }
      ObjectSearch child(state_, points, options.child_size, Effort::kGlance);
      empty_parts_ += !child.glance();
      while (wants_more() && child.glance()) {
      }
    }
  }

  bool search_children(Span<const Vec3f> points) {
    std::vector<ObjectSearch> children;
    for (const float size : options_.search.child_sizes) {
      if (children.emplace_back(state_, points, size, Effort::kUtmost).quick_rounds()) return true;
    }
    return std::any_of(children.begin(), children.end(), [&](ObjectSearch& child) {
      return child.lenient_round(options_.search.max_poses_per_round);
    });
  }

  // Tissue under the skin hides the nose's protrusion.
  bool search_under_layers(Span<const Vec3f> points) {
    const Buffer<Vec3f> fine = voxel_downsample(points, options_.fit.fine_voxel_size);
    Vec3d sum{};
    for (const Vec3f& point : fine) sum += point.as<double>();
    const OuterLayer layer(fine, (sum / (fine.size() + 1e-9)).as<float>(), 1, options_.layers);
    if (!layer.is_nested()) return false;
    const Buffer<Vec3f> outer = points_at(fine, layer.outermost(fine));
    ObjectSearch adult(state_, outer, 1, Effort::kUtmost);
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
