#include "nasion/recognition/feature_maps.h"

#include <algorithm>
#include <numeric>
#include <stdexcept>
#include <string_view>

#include "nasion/face/fitting/model_mesh.h"
#include "nasion/math/ramp.h"
#include "nasion/recognition/color_maps.h"
#include "nasion/recognition/uv_filters.h"
#include "nasion/surface/vertex_normals.h"

namespace nasion::recognition {
namespace {

constexpr float kFullScale = FeatureMaps::kFullScale;
constexpr float kStepsPerDeviation = 42;  // a byte then holds three standard deviations
constexpr float kSlantRidge = 0.1f;       // keeps the regression still where no skin is slanted

// Millimetres above the mean face's nose tip.
constexpr float kMaskTop = 26, kGlassesBottom = 6, kGlassesTop = 60;

bool is_flagged(const face::Face& face, std::string_view code) {
  return std::any_of(face.measures.begin(), face.measures.end(), [&](const face::Measure& own) {
    return own.code == code && own.severity > 1;
  });
}

FeatureMaps::Plane standardize(const UvImage& image, const UvImage& seen) {
  const float deviation = std::sqrt(weighted_product(image, image, seen) / (sum(seen) + 1));
  return quantize(make_image([&](int i) { return seen[i] > 0 ? image[i] : 0; }),
                  kStepsPerDeviation / (deviation + 1e-4f));
}

// How far expression weights move each vertex. Its modes are a fifth of the model's, so taking that
// from a fit is the quick way to the neutral face.
face::LinearShape expression_motion(const face::MorphableModel& model) {
  std::vector<size_t> modes(model.expression_count());
  std::iota(modes.begin(), modes.end(), model.identity_count());
  face::LinearShape motion = model.shape.subset(model.shape.mean.size(), modes);
  std::fill(motion.mean.begin(), motion.mean.end(), Vec3f{});
  return motion;
}

}  // namespace

FeatureMapper::FeatureMapper(const face::MorphableModel& model, const FeatureMaps* average,
                             FeatureMapOptions options)
    : model_(model),
      options_(options),
      uv_map_(model),
      expression_motion_(expression_motion(model)),
      mean_normals_(vertex_normals(Span<const Vec3f>(model.shape.mean), model.triangles)),
      vertex_areas_(face::ModelMesh(model.shape.mean, model.triangles).areas()),
      heights_(uv_map_.to_uv([&](int v) { return model.shape.mean[v].y; })) {
  if (average) average_ = *average;
}

float FeatureMapper::noisiness(float noise) const {
  return ramp(noise, options_.clean_noise, options_.camera_noise);
}

FeatureMaps FeatureMapper::compute(const face::Face& face, const ColoredSkin& skin) const {
  const size_t count = model_.shape.mean.size();
  if (face.vertices.size() != count || face.normals.size() != count ||
      face.skin.observed.size() != count || face.skin.offsets.size() != count ||
      face.expression.size() != model_.expression_count()) {
    throw std::invalid_argument("the face was fitted with another face model");
  }
  Visibility visibility;
  visibility.observed = uv_map_.to_uv([&](int v) { return face.skin.observed[v]; });
  const auto& normals = visibility.normals = uv_map_.vectors_to_uv(face.normals);
  visibility.cosine = make_image(
      [&](int i) { return dot(Vec3f{normals[0][i], normals[1][i], normals[2][i]}, face.view); });
  visibility.incidence_weight = make_image([&](int i) {
    return ramp(visibility.cosine[i], options_.min_incidence, options_.full_incidence);
  });
  const std::vector<Vec3f> motion = expression_motion_.points(face.expression);
  const UvImage squared_motion = uv_map_.to_uv([&](int v) { return squared_norm(motion[v]); });
  visibility.rigidity = make_image(
      [&](int i) { return 1 / (1 + squared_motion[i] / square(options_.trusted_motion)); });

  const bool has_mask = is_flagged(face, "mask"), has_glasses = is_flagged(face, "dark_glasses");
  visibility.bare = make_image([&](int i) {
    return !(has_mask && heights_[i] < kMaskTop) &&
           !(has_glasses && heights_[i] > kGlassesBottom && heights_[i] < kGlassesTop);
  });

  FeatureMaps maps{};
  add_shape(face, motion, visibility, maps);
  if (!skin.colors.empty()) add_color(face, skin, visibility, maps);
  return maps;
}

void FeatureMapper::add_shape(const face::Face& face, Span<const Vec3f> motion,
                              const Visibility& visibility, FeatureMaps& maps) const {
  const float per_size = 1 / face.size;
  const UvImage offsets = uv_map_.to_uv([&](int v) { return face.skin.offsets[v] * per_size; });
  const UvImage heights = uv_map_.to_uv([&](int v) {
    const Vec3f neutral = face.vertices[v] * per_size - motion[v];
    return dot(neutral - model_.shape.mean[v], mean_normals_[v]) + face.skin.offsets[v] * per_size;
  });

  // A clean scan may be merged from several views, and then its sides are as good as its front.
  const float noisy = noisiness(face.skin.noise);
  const UvImage seen = make_image([&](int i) {
    return visibility.observed[i] * visibility.bare[i] *
           (1 - noisy * (1 - visibility.incidence_weight[i])) * visibility.rigidity[i];
  });

  // A depth camera reads slanted skin too far away, by an amount that differs between cameras, so
  // whatever of the relief follows the slant is regressed out.
  const MaskedBlur broad(seen, options_.relief_width);
  const UvImage biased = broad.high_pass(heights);
  const UvImage slant = broad.high_pass(make_image([&](int i) {
    const float cosine = std::max(visibility.cosine[i], 0.0f);
    return cosine * (1 - cosine);
  }));
  const float bias = noisy * weighted_product(slant, biased, seen) /
                     (weighted_product(slant, slant, seen) + kSlantRidge);
  const UvImage relief = make_image([&](int i) { return biased[i] - bias * slant[i]; });

  maps.shape_seen = quantize(seen, kFullScale);
  maps.relief = quantize(make_image([&](int i) { return seen[i] > 0 ? relief[i] : 0; }),
                         FeatureMaps::kStepsPerMillimeter);
  maps.detail = standardize(MaskedBlur(seen, options_.detail_width).high_pass(offsets), seen);
}

void FeatureMapper::add_color(const face::Face& face, const ColoredSkin& skin,
                              const Visibility& visibility, FeatureMaps& maps) const {
  std::vector<Vec3f> on_skin(face.vertices.size());
  float observed_area = 0;
  for (size_t v = 0; v < on_skin.size(); ++v) {
    on_skin[v] = face.vertices[v] + face.normals[v] * face.skin.offsets[v];
    observed_area += face.skin.observed[v] ? vertex_areas_[v] : 0;
  }
  const auto coordinates = uv_map_.vectors_to_uv(on_skin);
  std::vector<const UvImage*> geometry = {&visibility.cosine};
  for (int axis = 0; axis < 3; ++axis) {
    geometry.push_back(&visibility.normals[axis]);
    geometry.push_back(&coordinates[axis]);
  }
  std::vector<Vec3f> places(kUvPixels);
  for (int i = 0; i < kUvPixels; ++i) {
    places[i] = {coordinates[0][i], coordinates[1][i], coordinates[2][i]};
  }

  const ColorMapOptions& options = options_.color;
  const float spacing = std::sqrt(observed_area / static_cast<float>(skin.points.size() + 1));
  const float pixel = std::max(options.pixel, options.pixel_in_spacings * spacing);
  const ViewImage image(skin.points, skin.colors, face.view, pixel);
  UvImage visible =
      make_image([&](int i) { return visibility.observed[i] * visibility.incidence_weight[i]; });
  const auto add_at_places = [&] {
    std::vector<ColorSample> samples = image.sample(places);
    const UvImage seen = make_image([&](int i) {
      return visible[i] * visibility.rigidity[i] *
             ramp(samples[i].density, options.min_density, options.full_density);
    });
    if (!(sum(seen) > 0)) return maps.leave_out_color(ColorState::kAbsent);
    add_color_maps(std::move(samples), seen, geometry, options_, maps);
  };
  // First whole and as it lies, since only there can it be seen to follow the geometry.
  add_at_places();
  if (!maps.has_color()) return;
  const ColorCheckOptions& limits = options_.color_check;
  const bool is_covered = sum(visibility.bare) < kUvPixels;
  if (image.periodicity() >
      (is_covered ? limits.max_covered_periodicity : limits.max_periodicity)) {
    return maps.leave_out_color(ColorState::kPatterned);
  }
  for (int i = 0; i < kUvPixels; ++i) visible[i] *= visibility.bare[i];
  geometry.clear();
  if (is_covered) add_at_places();
  if (!average_) return;

  const FeatureMaps::Plane& usual_spots = average_->edges[FeatureMaps::kEdgePlanes - 1];
  const UvImage expected = make_image([&](int i) { return usual_spots[i] * visible[i]; });
  const Vec3f shift =
      image.best_shift(places, {expected.data(), expected.size()}, options.max_misregistration);
  if (norm(shift) > options.max_ignored_misregistration) {
    for (Vec3f& place : places) place += shift;
    add_at_places();
  }
  check_against_average(maps, *average_, options_.color_check);
}

}  // namespace nasion::recognition
