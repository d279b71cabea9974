#include "nasion/recognition/feature_maps.h"

#include <numeric>
#include <stdexcept>

#include "nasion/face/fitting/model_mesh.h"
#include "nasion/math/ramp.h"
#include "nasion/recognition/uv_filters.h"
#include "nasion/surface/vertex_normals.h"

namespace nasion::recognition {
namespace {

constexpr float kFullScale = FeatureMaps::kFullScale;
constexpr float kStepsPerDeviation = 42;  // a byte then holds three standard deviations
constexpr float kSlantRidge = 0.1f;       // keeps the regression still where no skin is slanted

float sum(const UvImage& image) {
  return static_cast<float>(std::accumulate(image.begin(), image.end(), 0.0));
}

FeatureMaps::Plane quantize(const UvImage& image, float factor) {
  FeatureMaps::Plane plane;
  for (int i = 0; i < kUvPixels; ++i) {
    const float clipped = std::min(kFullScale, std::max(-kFullScale, image[i] * factor));
    plane[i] = static_cast<std::int8_t>(std::nearbyint(clipped));
  }
  return plane;
}

FeatureMaps::Plane standardize(const UvImage& image, const UvImage& seen) {
  const float deviation = std::sqrt(weighted_product(image, image, seen) / (sum(seen) + 1));
  return quantize(make_image([&](int i) { return seen[i] > 0 ? image[i] : 0; }),
                  kStepsPerDeviation / (deviation + 1e-4f));
}

}  // namespace

FeatureMapper::FeatureMapper(const face::MorphableModel& model, FeatureMapOptions options)
    : model_(model),
      options_(options),
      uv_map_(model),
      mean_normals_(vertex_normals(Span<const Vec3f>(model.shape.mean), model.triangles)),
      vertex_areas_(face::ModelMesh(model.shape.mean, model.triangles).areas()) {}

float FeatureMapper::noisiness(float noise) const {
  return ramp(noise, options_.clean_noise, options_.camera_noise);
}

FeatureMaps FeatureMapper::compute(const face::Face& face, const ColoredSkin& skin) const {
  const size_t count = model_.shape.mean.size();
  if (face.vertices.size() != count || face.normals.size() != count ||
      face.skin.observed.size() != count || face.skin.offsets.size() != count ||
      face.identity.size() != model_.identity_count()) {
    throw std::invalid_argument("the face was fitted with another face model");
  }
  Visibility visibility;
  visibility.observed = uv_map_.to_uv([&](int v) { return face.skin.observed[v]; });
  visibility.cosine = uv_map_.to_uv([&](int v) { return dot(face.normals[v], face.view); });
  visibility.incidence_weight = make_image([&](int i) {
    return ramp(visibility.cosine[i], options_.min_incidence, options_.full_incidence);
  });

  FeatureMaps maps{};
  add_shape(face, visibility, maps);
  if (!skin.colors.empty()) add_color(face, skin, visibility, maps);
  return maps;
}

void FeatureMapper::add_shape(const face::Face& face, const Visibility& visibility,
                              FeatureMaps& maps) const {
  std::vector<float> without_expression = face.identity;
  without_expression.resize(model_.shape.mode_count());
  const std::vector<Vec3f> neutral = model_.shape.points(without_expression);
  const UvImage offsets = uv_map_.to_uv([&](int v) { return face.skin.offsets[v] / face.size; });
  const UvImage heights = uv_map_.to_uv([&](int v) {
    return dot(neutral[v] - model_.shape.mean[v], mean_normals_[v]) +
           face.skin.offsets[v] / face.size;
  });
  const UvImage squared_motion =
      uv_map_.to_uv([&](int v) { return squared_norm(face.vertices[v] / face.size - neutral[v]); });

  // A clean scan may be merged from several views, and then its sides are as good as its front.
  const float noisy = noisiness(face.skin.noise);
  const UvImage seen = make_image([&](int i) {
    return visibility.observed[i] * (1 - noisy * (1 - visibility.incidence_weight[i])) /
           (1 + squared_motion[i] / square(options_.trusted_motion));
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
  maps.relief = standardize(relief, seen);
  maps.detail = standardize(MaskedBlur(seen, options_.detail_width).high_pass(offsets), seen);
}

void FeatureMapper::add_color(const face::Face& face, const ColoredSkin& skin,
                              const Visibility& visibility, FeatureMaps& maps) const {
  const std::vector<ColorSample> samples = sample_colors(face, skin);
  const UvImage seen = make_image([&](int i) {
    return visibility.observed[i] * visibility.incidence_weight[i] *
           ramp(samples[i].density, options_.min_color_density, options_.full_color_density);
  });

  // In logarithms a lamp's strength and colour add constants, and its direction a slow slope.
  const UvImage raw_brightness = make_image(
      [&](int i) { return (samples[i].log_red + samples[i].log_green + samples[i].log_blue) / 3; });
  const UvImage raw_redness = make_image(
      [&](int i) { return options_.redness_gain * (samples[i].log_red - samples[i].log_green); });
  const UvImage brightness = MaskedBlur(seen, options_.brightness_width).low_pass(raw_brightness);
  const UvImage redness = MaskedBlur(seen, options_.redness_width).low_pass(raw_redness);
  const UvImage spots = MaskedBlur(seen, options_.spot_width).high_pass(brightness);
  const float contrast = sum(make_image([&](int i) { return seen[i] * std::abs(spots[i]); }));
  if (!(contrast > options_.min_contrast * sum(seen))) return;

  const MaskedBlur shading(seen, options_.shading_width);
  const std::vector<UvImage> edges = {
      shading.high_pass(slope_down(brightness)), shading.high_pass(slope_down(redness)),
      shading.high_pass(slope_across(brightness)), shading.high_pass(slope_across(redness)), spots};
  const UvImage per_strength = make_image([&](int i) {
    float squares = square(options_.faint_edge);
    for (const UvImage& edge : edges) squares += square(edge[i]);
    return seen[i] > 0 ? 1 / std::sqrt(squares) : 0;
  });

  maps.color_seen = quantize(seen, kFullScale);
  for (int plane = 0; plane < FeatureMaps::kEdgePlanes; ++plane) {
    const UvImage edge = make_image([&](int i) { return edges[plane][i] * per_strength[i]; });
    maps.edges[plane] = quantize(edge, kFullScale);
  }
}

// At each pixel's place on the skin.
std::vector<ColorSample> FeatureMapper::sample_colors(const face::Face& face,
                                                      const ColoredSkin& skin) const {
  std::vector<Vec3f> on_skin(face.vertices.size());
  float observed_area = 0;
  for (size_t v = 0; v < on_skin.size(); ++v) {
    on_skin[v] = face.vertices[v] + face.normals[v] * face.skin.offsets[v];
    if (face.skin.observed[v]) observed_area += vertex_areas_[v];
  }
  const UvImage x = uv_map_.to_uv([&](int v) { return on_skin[v].x; });
  const UvImage y = uv_map_.to_uv([&](int v) { return on_skin[v].y; });
  const UvImage z = uv_map_.to_uv([&](int v) { return on_skin[v].z; });
  std::vector<Vec3f> places(kUvPixels);
  for (int i = 0; i < kUvPixels; ++i) places[i] = {x[i], y[i], z[i]};

  const float spacing = std::sqrt(observed_area / static_cast<float>(skin.points.size() + 1));
  const float pixel = std::max(options_.color_pixel, options_.color_pixel_in_spacings * spacing);
  return colors_in_view(skin.points, skin.colors, face.view, places, pixel);
}

}  // namespace nasion::recognition
