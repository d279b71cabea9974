#include "nasion/face/skin/skin_color.h"

#include <algorithm>

#include "nasion/face/skin/face_parts.h"
#include "nasion/math/median.h"

namespace nasion::face {
namespace {

// Millimetres in the model's frame: from the lower lids to above the brows, and between the
// temples.
constexpr float kReferenceBottom = 18, kReferenceTop = 68, kReferenceHalfWidth = 52;
constexpr size_t kMinReferencePixels = 60;  // a tenth of them
constexpr float kDarkLevel = 8;             // grey levels; added, since the hue of black is noise

// In logarithms, so that the light's strength changes neither part of the hue.
struct Shade {
  float redness, yellowness, brightness;

  explicit Shade(const Vec3f& rgb)
      : redness(std::log((rgb.x + kDarkLevel) / (rgb.y + kDarkLevel))),
        yellowness(std::log((rgb.y + kDarkLevel) / (rgb.z + kDarkLevel))),
        brightness(std::log((rgb.x + rgb.y + rgb.z) / 3 + kDarkLevel)) {}

  float hue_distance(const Shade& other) const {
    return norm(Vec3f{redness - other.redness, yellowness - other.yellowness, 0});
  }
};

template <class Measure>
float median_of(const std::vector<Shade>& shades, const Measure& measure) {
  std::vector<float> values(shades.size());
  std::transform(shades.begin(), shades.end(), values.begin(), measure);
  return median(std::move(values));
}

}  // namespace

SkinColor::SkinColor(const RadialView& view, Span<const Vec3f> mean, const LocalScan& scan,
                     const ColorOptions& options) {
  const auto& [points, triangles, colors] = scan;
  if (colors.empty()) return;
  std::vector<Vec3f> sums(RadialView::kPixels);
  std::vector<float> counts(RadialView::kPixels);
  for (size_t i = 0; i < points.size(); ++i) {
    if (colors[i] == Color{}) continue;
    const std::int32_t pixel = RadialView::pixel_of(points[i]);
    const Vec3f color = Vec3<std::uint8_t>{colors[i][0], colors[i][1], colors[i][2]}.as<float>();
    // With the neighbours, which fills the pixels between sparse points.
    if (view.vertex[pixel] < 0) continue;
    for (const std::int32_t step : RadialView::kSteps)
      sums[pixel + step] += color, ++counts[pixel + step];
    sums[pixel] += color * 4, counts[pixel] += 4;
  }

  std::vector<Shade> reference;
  for (std::int32_t pixel = 0; pixel < RadialView::kPixels; ++pixel) {
    if (view.kinds[pixel] != RadialView::Kind::kOnModel || counts[pixel] == 0) continue;
    const Vec3f& place = mean[view.vertex[pixel]];
    if (place.y > kReferenceBottom && place.y < kReferenceTop &&
        std::abs(place.x) < kReferenceHalfWidth) {
      reference.emplace_back(sums[pixel] / counts[pixel]);
    }
  }
  if (reference.size() < kMinReferencePixels) return;
  // Skin of every complexion is redder than it is blue, so any other has its channels in BGR order.
  // The mean, since a bluish gloss may take up half of a forehead.
  float warmth_sum = 0;
  for (const Shade& shade : reference) warmth_sum += shade.redness + shade.yellowness;
  if (warmth_sum < 0) {
    for (Vec3f& sum : sums) std::swap(sum.x, sum.z);
    for (Shade& shade : reference) {
      std::swap(shade.redness, shade.yellowness);
      shade.redness *= -1, shade.yellowness *= -1;
    }
  }
  Shade skin = reference[0];
  skin.redness = median_of(reference, [](const Shade& s) { return s.redness; });
  skin.yellowness = median_of(reference, [](const Shade& s) { return s.yellowness; });
  skin.brightness = median_of(reference, [](const Shade& s) { return s.brightness; });
  const float spread = median_of(reference, [&](const Shade& s) { return s.hue_distance(skin); });
  if (!(std::abs(skin.redness) < options.max_redness &&
        std::abs(skin.yellowness) < options.max_redness && spread < options.max_hue_spread)) {
    return;
  }

  foreign_.resize(RadialView::kPixels);
  const float max_loss =
      std::max(options.min_warmth_loss,
               std::min(options.max_warmth_loss,
                        options.max_warmth_share * (skin.redness + skin.yellowness)));
  int dark_chin_votes = 0;
  for (std::int32_t pixel = 0; pixel < RadialView::kPixels; ++pixel) {
    if (!view.has_surface(pixel) || counts[pixel] == 0) continue;
    const Shade shade(sums[pixel] / counts[pixel]);
    // Lips, blushes and bruises are redder, and still skin.
    const float warmth = shade.redness + shade.yellowness - skin.redness - skin.yellowness;
    const float brightness = std::exp(shade.brightness - skin.brightness);
    foreign_[pixel] = brightness < options.min_brightness || warmth < -max_loss;
    if (is_on_chin(mean[view.vertex[pixel]])) {
      dark_chin_votes +=
          brightness < options.beard_brightness || warmth < -options.beard_warmth_loss ? 1 : -1;
    }
  }
  has_dark_chin_ = dark_chin_votes > 0;
  find_covering(view, mean, options);
}

void SkinColor::find_covering(const RadialView& view, Span<const Vec3f> mean,
                              const ColorOptions& options) {
  std::vector<std::uint8_t> low(RadialView::kPixels);
  for (std::int32_t pixel = 0; pixel < RadialView::kPixels; ++pixel) {
    low[pixel] = foreign_[pixel] && mean[view.vertex[pixel]].y < kReferenceBottom + 10;
  }
  for (const RadialView::Pixels& patch : RadialView::components(low)) {
    // Under the jaw there is always shadow, so only the front of the face counts.
    RadialView::Pixels on_both_sides;
    for (const std::int32_t pixel : patch) {
      const Vec3f& place = mean[view.vertex[pixel]];
      const bool in_front = place.z > -options.front_depth && place.y > -options.front_height;
      if (in_front && low[RadialView::mirrored(pixel)]) on_both_sides.push_back(pixel);
    }
    if (view.area(on_both_sides) < options.min_covering_area) continue;
    covering_.insert(covering_.end(), patch.begin(), patch.end());
  }
}

}  // namespace nasion::face
