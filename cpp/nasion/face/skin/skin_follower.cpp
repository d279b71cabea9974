#include "nasion/face/skin/skin_follower.h"

#include <algorithm>

#include "nasion/face/measured_points.h"
#include "nasion/face/vertex_weights.h"
#include "nasion/math/ramp.h"

namespace nasion::face {
namespace {

constexpr int kFillRounds = 24;  // they carry a patch's height some 15 mm into a hole beside it
constexpr int kRimRounds = 4;    // and these a small offset, so that no step forms
constexpr float kSlightWeight = 0.05f;  // in points; a vertex with less hardly moves
constexpr int kCoveringMargin = 2;      // pixels, since colour lies a little off its points

std::vector<Vec3f> moved(std::vector<Vec3f> vertices, Span<const Vec3f> moves) {
  for (size_t v = 0; v < vertices.size(); ++v) vertices[v] += moves[v];
  return vertices;
}

std::vector<std::uint8_t> with_margin(const RadialView::Pixels& pixels, const RadialView& view) {
  std::vector<std::uint8_t> marked(RadialView::kPixels);
  for (const std::int32_t pixel : pixels) marked[pixel] = true;
  for (int round = 0; round < kCoveringMargin; ++round) {
    const std::vector<std::uint8_t> before = marked;
    for (std::int32_t pixel = 0; pixel < RadialView::kPixels; ++pixel) {
      if (!before[pixel] || view.vertex[pixel] < 0) continue;
      for (const std::int32_t step : RadialView::kSteps) marked[pixel + step] = true;
    }
  }
  return marked;
}

}  // namespace

// The fine fit, and how the scan lies over it.
struct SkinFollower::Attempt {
  FollowedSkin face;
  RadialView view;
  SkinColor color;
};

SkinFollower::SkinFollower(const MorphableModel& model, const FaceFitter& fitter,
                           const DetectorOptions& options)
    : model_(model),
      fitter_(fitter),
      mesh_(fitter.full_mesh()),
      options_(options),
      hair_prior_(hair_prior(model, options.hair)) {}

FollowedSkin SkinFollower::follow(const Cloud& cloud, CoarseFit coarse,
                                  Span<const LandmarkConstraint> constraints) const {
  Attempt found = attempt(cloud, coarse, constraints);
  std::vector<std::uint8_t> masked(mesh_.size());
  if (!found.color.covering().empty()) {
    const std::vector<std::uint8_t> covering = with_margin(found.color.covering(), found.view);
    const auto is_under = [&](const Vec3f& point) { return covering[RadialView::pixel_of(point)]; };
    std::transform(found.face.vertices.begin(), found.face.vertices.end(), masked.begin(),
                   is_under);
    const Buffer<Vec3f>& points = found.face.scan.points;
    const FacePose pose = found.face.fit.pose;
    coarse.crop.keep(indices_where(points.size(), [&](size_t i) { return !is_under(points[i]); }),
                     pose, options_.fit);
    coarse.fit = fitter_.coarse_fit(coarse.crop, pose, constraints);
    found = attempt(cloud, coarse, constraints);
  }

  FollowedSkin& face = found.face;
  const std::vector<Patch> patches = classify_patches(
      found.view, found.color, model_.shape.mean, hair_prior_, face.skin.noise, options_.patches);
  const Span<const Vec3f> mean = model_.shape.mean;
  // Behind a depth camera's outlines, points are strays: neither skin nor a cover.
  std::vector<std::uint8_t> in_sight(mesh_.size(), true);
  if (!(face.skin.noise < options_.patches.max_noise)) {
    for (size_t v = 0; v < mesh_.size(); ++v) {
      in_sight[v] = dot(face.normals[v], face.fit.view) > options_.patches.min_incidence;
    }
  }
  face.step_area = step_area(found.view, patches, mean, face.skin.noise, options_.patches);
  face.may_have_beard = found.color.has_dark_chin() ||
                        has_rough_chin(found.view, mean, face.skin.noise, options_.patches);
  if (std::count(patches.begin(), patches.end(), Patch::kSkin)) {
    // Lifted, the mesh is near enough for the skin to be told as anywhere else.
    face.surface = lifted(face.vertices, found.view, patches);
    const Overlay overlay =
        mesh_.overlay_unordered(face.surface, face.scan.points, options_.skin.max_distance);
    face.skin = segment_skin(mesh_, overlay, coarse.crop.indices, cloud, face.fit.residual_rms,
                             options_.skin);
    face.surface = offset(face.surface, overlay.normals, face.skin.offsets, face.skin);
  }
  for (size_t v = 0; v < mesh_.size(); ++v) {
    const bool is_under = patches[RadialView::pixel_of(face.vertices[v])] != Patch::kNone;
    face.seen.push_back(in_sight[v] && face.skin.observed[v]);
    face.covered.push_back(in_sight[v] && !face.skin.observed[v] && (is_under || masked[v]));
    face.skin.offsets[v] =
        face.skin.observed[v] * dot(face.surface[v] - face.vertices[v], face.normals[v]);
  }
  return std::move(face);
}

SkinFollower::Attempt SkinFollower::attempt(const Cloud& cloud, const CoarseFit& coarse,
                                            Span<const LandmarkConstraint> constraints) const {
  FollowedSkin face;
  face.fit = fitter_.fine_fit(coarse, constraints);
  face.vertices = model_.shape.points(face.fit.weights);
  const Crop& crop = coarse.crop;
  face.scan = {transformed(crop.points, face.fit.pose), cloud.triangles_among(crop.indices),
               cloud.colors_at(crop.indices)};
  Overlay overlay =
      mesh_.overlay_unordered(face.vertices, face.scan.points, options_.skin.max_distance);
  face.skin =
      segment_skin(mesh_, overlay, crop.indices, cloud, face.fit.residual_rms, options_.skin);
  face.surface = offset(face.vertices, overlay.normals, face.skin.offsets, face.skin);
  face.normals = std::move(overlay.normals);

  const PatchOptions& options = options_.patches;
  const float tolerance = options.tolerance + options.tolerance_in_noises * face.skin.noise;
  const auto on_model = mapped(overlay.vertex.size(), [=, vertices = overlay.vertex.data(),
                                                       heights = overlay.height.data()](size_t i) {
    return static_cast<std::uint8_t>((vertices[i] >= 0) & (std::abs(heights[i]) < tolerance));
  });
  RadialView view(face.vertices, model_.triangles, face.scan, on_model, tolerance, options);
  SkinColor color(view, model_.shape.mean, face.scan, options_.color);
  return {std::move(face), std::move(view), std::move(color)};
}

// Each vertex goes along its ray to the patch of skin there. Those without skin are drawn along.
std::vector<Vec3f> SkinFollower::lifted(const std::vector<Vec3f>& vertices, const RadialView& view,
                                        const std::vector<Patch>& patches) const {
  std::vector<Vec3f> moves(vertices.size());
  std::vector<std::uint8_t> known(vertices.size());
  for (size_t v = 0; v < vertices.size(); ++v) {
    const std::int32_t pixel = RadialView::pixel_of(vertices[v]);
    const bool is_skin = patches[pixel] == Patch::kSkin;
    known[v] = is_skin || view.kinds[pixel] == RadialView::Kind::kOnModel;
    if (is_skin) moves[v] = normalized(vertices[v] - kHeadCenter) * view.heights[pixel];
  }
  mesh_.spread(moves, known, kFillRounds);
  mesh_.smooth_rows(moves, 1);  // or the pixels would show as stairs
  return moved(vertices, moves);
}

// The unobserved keep up with their neighbours.
std::vector<Vec3f> SkinFollower::offset(const std::vector<Vec3f>& vertices,
                                        Span<const Vec3f> normals, Span<const float> offsets,
                                        const Skin& skin) const {
  std::vector<Vec3f> moves(vertices.size());
  for (size_t v = 0; v < moves.size(); ++v) moves[v] = normals[v] * (skin.observed[v] * offsets[v]);
  mesh_.spread(moves, skin.observed, kRimRounds);
  return moved(vertices, moves);
}

void SkinFollower::project(std::vector<Vec3f>& surface, Span<const Vec3f> points,
                           const Skin& skin) const {
  struct Sums {
    float weights, heights;
  };
  const float tolerance =
      options_.skin.tolerance + options_.skin.tolerance_in_residuals * skin.noise;
  const Overlay overlay = mesh_.overlay_unordered(surface, points, tolerance);
  std::vector<Sums> sums(surface.size());
  for (size_t i = 0; i < points.size(); ++i) {
    if (overlay.vertex[i] < 0) continue;
    const float tukey_weight = square(tukey_root(overlay.height[i], tolerance));
    sums[overlay.vertex[i]].weights += tukey_weight;
    sums[overlay.vertex[i]].heights += tukey_weight * overlay.height[i];
  }
  mesh_.smooth_rows(sums, 1);
  std::vector<float> offsets(surface.size());
  for (size_t v = 0; v < surface.size(); ++v)
    offsets[v] = sums[v].heights / (sums[v].weights + kSlightWeight);
  surface = offset(surface, overlay.normals, offsets, skin);
}

}  // namespace nasion::face
