#include "nasion/face/skin/skin_color.h"

#include <algorithm>

#include "nasion/face/skin/face_parts.h"
#include "nasion/math/blockwise.h"
#include "nasion/math/lanes.h"
#include "nasion/math/median.h"

namespace nasion::face {
namespace {

// Millimetres in the model's frame: from the lower lids to above the brows, and between the
// temples.
constexpr float kReferenceBottom = 18, kReferenceTop = 68, kReferenceHalfWidth = 52;
constexpr size_t kMinReferencePixels = 60;  // a tenth of them
constexpr float kDarkLevel = 8;             // grey levels; added, since the hue of black is noise

constexpr int kPixels = RadialView::kPixels, kSide = RadialView::kSide;

// In logarithms, so that the light's strength changes neither part of the hue.
struct Shade {
  float redness, yellowness, brightness;

  float hue_distance(const Shade& other) const {
    return norm(Vec3f{redness - other.redness, yellowness - other.yellowness, 0});
  }
};

// Each pixel's shade; NaN where no point with a colour is in it or beside it.
std::vector<Shade> shades_of(const RadialView& view, Span<const Color> colors) {
  const auto sums = summed_blocks(colors.size(), kPixels, Four(0),
                                  [=, pixels = view.pixel_of_point.data()](size_t i, Four* own) {
                                    const Color color = colors[i];
                                    own[pixels[i]] += Four(color[0], color[1], color[2],
                                                           (color[0] | color[1] | color[2]) != 0);
                                  });
  // With the neighbours, which fills the pixels between sparse points.
  std::vector<std::array<float, 4>> spread(kPixels);
  const auto at = [&](int pixel) { return sums[pixel] * float(view.vertex[pixel] >= 0); };
  for (int pixel = kSide; pixel < kPixels - kSide; ++pixel) {
    Four sum = at(pixel) * 4;
    for (const std::int32_t step : RadialView::kSteps) sum += at(pixel + step);
    sum.store_unaligned(spread[pixel].data());
  }
  std::vector<Shade> shades(kPixels);
  for (int pixel = 0; pixel < kPixels; ++pixel) {
    const auto [red, green, blue, count] = spread[pixel];
    const Vec3f rgb = Vec3f{red, green, blue} / count + Vec3f{kDarkLevel, kDarkLevel, kDarkLevel};
    shades[pixel] = {rgb.x / rgb.y, rgb.y / rgb.z, (rgb.x + rgb.y + rgb.z) / 3};
  }
  static_assert(kPixels % Lanes<float>::size == 0);
  float* ratios = &shades[0].redness;
  for (size_t i = 0; i < 3 * kPixels; i += Lanes<float>::size) {
    log(Lanes<float>::load_unaligned(ratios + i)).store_unaligned(ratios + i);
  }
  return shades;
}

template <class Measure>
float median_of(const std::vector<Shade>& shades, const Measure& measure) {
  std::vector<float> values(shades.size());
  std::transform(shades.begin(), shades.end(), values.begin(), measure);
  return median(std::move(values));
}

}  // namespace

SkinColor::SkinColor(const RadialView& view, Span<const Vec3f> mean, const LocalScan& scan,
                     const ColorOptions& options) {
  if (scan.colors.empty()) return;
  std::vector<Shade> shades = shades_of(view, scan.colors);
  const auto has_color = [&](std::int32_t pixel) { return !std::isnan(shades[pixel].brightness); };

  std::vector<Shade> reference;
  for (std::int32_t pixel = 0; pixel < RadialView::kPixels; ++pixel) {
    if (view.kinds[pixel] != RadialView::Kind::kOnModel || !has_color(pixel)) continue;
    const Vec3f& place = mean[view.vertex[pixel]];
    if (place.y > kReferenceBottom && place.y < kReferenceTop &&
        std::abs(place.x) < kReferenceHalfWidth) {
      reference.push_back(shades[pixel]);
    }
  }
  if (reference.size() < kMinReferencePixels) return;
  // Skin of every complexion is redder than it is blue, so any other has its channels in BGR order.
  // The mean, since a bluish gloss may take up half of a forehead.
  float warmth_sum = 0;
  for (const Shade& shade : reference) warmth_sum += shade.redness + shade.yellowness;
  if (warmth_sum < 0) {
    for (auto* all : {&shades, &reference}) {
      for (Shade& shade : *all) shade = {-shade.yellowness, -shade.redness, shade.brightness};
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
  const float darkest = std::log(options.min_brightness),
              bearded = std::log(options.beard_brightness);
  int dark_chin_votes = 0;
  for (std::int32_t pixel = 0; pixel < RadialView::kPixels; ++pixel) {
    if (!view.has_surface(pixel) || !has_color(pixel)) continue;
    const Shade& shade = shades[pixel];
    // Lips, blushes and bruises are redder, and still skin.
    const float warmth = shade.redness + shade.yellowness - skin.redness - skin.yellowness;
    const float brightness = shade.brightness - skin.brightness;
    foreign_[pixel] = brightness < darkest || warmth < -max_loss;
    if (is_on_chin(mean[view.vertex[pixel]])) {
      dark_chin_votes += brightness < bearded || warmth < -options.beard_warmth_loss ? 1 : -1;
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
