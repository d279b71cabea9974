#include "nasion/recognition/color_maps.h"

#include <Eigen/Cholesky>

#include "nasion/math/median.h"
#include "nasion/math/ramp.h"
#include "nasion/recognition/map_correlation.h"
#include "nasion/recognition/uv_filters.h"

namespace nasion::recognition {
namespace {

constexpr float kFullScale = FeatureMaps::kFullScale;
constexpr float kWellSeen = 0.3f;  // of a pixel's weight, for it to count in a median
constexpr int kMedianStride = 3;   // pixels; a thousand give a median well enough

template <class Measure>
float median_where_seen(Span<const ColorSample> samples, const UvImage& seen,
                        const Measure& measure) {
  std::vector<float> values;
  values.reserve(kUvPixels / kMedianStride + 1);
  for (int i = 0; i < kUvPixels; i += kMedianStride) {
    if (seen[i] > kWellSeen) values.push_back(measure(samples[i]));
  }
  return values.empty() ? 0 : median(std::move(values));
}

float redness_of(const ColorSample& c) { return c.log_red - c.log_green; }
float yellowness_of(const ColorSample& c) { return c.log_green - c.log_blue; }
float brightness_of(const ColorSample& c) { return (c.log_red + c.log_green + c.log_blue) / 3; }

// Skin of every complexion is redder than it is blue, so any other has its channels in BGR order.
void put_red_first(std::vector<ColorSample>& samples, const UvImage& seen) {
  if (sum(make_image(
          [&](int i) { return seen[i] * (samples[i].log_red - samples[i].log_blue); })) >= 0)
    return;
  for (ColorSample& sample : samples) std::swap(sample.log_red, sample.log_blue);
}

ColorState state_of_hues(Span<const ColorSample> samples, const UvImage& seen,
                         const ColorCheckOptions& options) {
  const float level = std::exp(median_where_seen(samples, seen, brightness_of)) - kBlackLevel;
  if (level < options.min_level) return ColorState::kDark;
  const float redness = median_where_seen(samples, seen, redness_of);
  const float yellowness = median_where_seen(samples, seen, yellowness_of);
  const float spread = median_where_seen(samples, seen, [&](const ColorSample& c) {
    return std::sqrt(square(redness_of(c) - redness) + square(yellowness_of(c) - yellowness));
  });
  if (spread < options.max_grey_hue_spread) return ColorState::kGrey;
  const bool is_skin = spread < options.max_hue_spread && redness > options.min_redness &&
                       redness < options.max_redness;
  return is_skin ? ColorState::kColor : ColorState::kNotSkin;
}

// The share of the spots' variance that a regression on the geometry's own spots explains.
float share_of_geometry(const UvImage& spots, Span<const UvImage* const> geometry,
                        const UvImage& seen, const MaskedBlur& blur) {
  if (geometry.empty()) return 0;
  std::vector<UvImage> terms;
  terms.reserve(geometry.size());
  for (const UvImage* image : geometry) terms.push_back(blur.high_pass(*image));
  const auto count = static_cast<Eigen::Index>(terms.size());
  Eigen::MatrixXd gram = Eigen::MatrixXd::Identity(count, count) * 1e-6;
  Eigen::VectorXd products(count);
  for (Eigen::Index i = 0; i < count; ++i) {
    products[i] = weighted_product(terms[i], spots, seen);
    for (Eigen::Index j = 0; j <= i; ++j) gram(i, j) += weighted_product(terms[i], terms[j], seen);
  }
  const double explained = products.dot(gram.ldlt().solve(products));
  return static_cast<float>(explained / (weighted_product(spots, spots, seen) + 1e-9));
}

// Each pixel's vector, shortened so that those well over `limit` all have about the full scale.
void store_saturated(Span<const UvImage> images, float limit, const UvImage& seen,
                     FeatureMaps::Plane* planes) {
  UvImage squares = make_image([&](int) { return square(limit); });
  for (const UvImage& image : images) {
    for (int i = 0; i < kUvPixels; ++i) squares[i] += square(image[i]);
  }
  const UvImage scale = make_image([&](int i) { return (seen[i] > 0) / std::sqrt(squares[i]); });
  for (const UvImage& image : images) {
    *planes++ = quantize(make_image([&](int i) { return image[i] * scale[i]; }), kFullScale);
  }
}

// The sum of each pixel and its twin on the face's other side.
UvImage folded(const UvImage& image) {
  UvImage sums;
  for (int first = 0; first < kUvPixels; first += kUvColumns) {
    for (int column = 0; column < kUvColumns; ++column) {
      sums[first + column] = image[first + column] + image[first + kUvColumns - 1 - column];
    }
  }
  return sums;
}

void add_tone(const UvImage& brightness, const UvImage& redness, const UvImage& seen,
              const ColorMapOptions& options, FeatureMaps& maps) {
  const UvImage both = folded(seen);
  const MaskedBlur complexion(seen, options.complexion_width), local(both, options.tone_width);
  const auto tone_of = [&](const UvImage& image) {
    const UvImage own = complexion.high_pass(image);
    const UvImage sums = folded(make_image([&](int i) { return own[i] * seen[i]; }));
    return local.low_pass(make_image([&](int i) { return sums[i] / (both[i] + 1e-6f); }));
  };
  const std::array<UvImage, FeatureMaps::kTonePlanes> tones = {tone_of(brightness),
                                                               tone_of(redness)};
  store_saturated(tones, options.strong_tone, seen, maps.tone);
}

}  // namespace

void add_color_maps(std::vector<ColorSample> samples, const UvImage& seen,
                    Span<const UvImage* const> geometry, const FeatureMapOptions& all_options,
                    FeatureMaps& maps) {
  const ColorMapOptions& options = all_options.color;
  const ColorCheckOptions& limits = all_options.color_check;
  put_red_first(samples, seen);
  const ColorState state = state_of_hues(samples, seen, limits);
  if (state != ColorState::kColor && state != ColorState::kGrey) return maps.leave_out_color(state);

  // In logarithms a lamp's strength and colour add constants, and its direction a slow slope.
  const float gain = state == ColorState::kGrey ? 0 : options.redness_gain;
  const UvImage brightness =
      MaskedBlur(seen, options.brightness_width).low_pass(make_image([&](int i) {
        return brightness_of(samples[i]);
      }));
  const UvImage redness = MaskedBlur(seen, options.redness_width).low_pass(make_image([&](int i) {
    return gain * redness_of(samples[i]);
  }));
  const UvImage spots = MaskedBlur(seen, options.spot_width).high_pass(brightness);
  const float contrast = sum(make_image([&](int i) { return seen[i] * std::abs(spots[i]); }));
  if (!(contrast > limits.min_contrast * sum(seen))) return maps.leave_out_color(ColorState::kFlat);
  const MaskedBlur shading(seen, options.shading_width);
  if (share_of_geometry(shading.high_pass(brightness), geometry, seen, shading) >
      limits.max_share_of_geometry) {
    return maps.leave_out_color(ColorState::kOfGeometry);
  }

  const std::array<UvImage, FeatureMaps::kEdgePlanes> edges = {
      shading.high_pass(slope_down(brightness)), shading.high_pass(slope_down(redness)),
      shading.high_pass(slope_across(brightness)), shading.high_pass(slope_across(redness)), spots};
  store_saturated(edges, options.faint_edge, seen, maps.edges);
  add_tone(brightness, redness, seen, options, maps);
  maps.color_seen = quantize(seen, kFullScale);
  maps.color_state = state;
}

void check_against_average(FeatureMaps& maps, const FeatureMaps& average,
                           const ColorCheckOptions& options) {
  if (!maps.has_color()) return;
  const Typicality found = typicality(maps, average);
  if (!(found.mean > options.min_typicality)) return maps.leave_out_color(ColorState::kMisplaced);
  for (int block = 0; block < kBlocks; ++block) {
    maps.typicality[block] =
        static_cast<std::int8_t>(std::clamp(found.of_blocks[block], 0.0f, 1.0f) * kFullScale);
  }
}

}  // namespace nasion::recognition
