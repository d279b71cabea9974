#include "nasion/face/skin/patches.h"

#include <algorithm>

#include "nasion/face/skin/face_parts.h"
#include "nasion/math/median.h"

namespace nasion::face {
namespace {

using Kind = RadialView::Kind;
using Pixels = RadialView::Pixels;

constexpr float kMaxSpikeArea = 75;  // square millimetres that one stray point makes rough
// Millimetres from one pixel to the next. More is a gap, as under hair that hangs before a cheek.
constexpr float kMaxRise = 10;

class Classifier {
 public:
  Classifier(const RadialView& view, const SkinColor& color, Span<const Vec3f> mean,
             Span<const float> hair_prior, float noise, const PatchOptions& options)
      : view_(view),
        color_(color),
        mean_(mean),
        hair_prior_(hair_prior),
        options_(options),
        follows_(noise < options.max_noise),
        slack_(options.roughness_in_noises * noise),
        patches_(RadialView::kPixels, Patch::kNone) {}

  std::vector<Patch> run() && {
    for (const Pixels& patch : patches_of(Kind::kBehind)) {
      if (follows_ && !is_nostril(patch)) mark(patch, Patch::kSkin);
    }
    for (const Pixels& patch : patches_of(Kind::kBefore)) {
      const bool is_lump = follows_ && is_enclosed_lump(patch);
      mark(patch, is_lump ? Patch::kSkin : Patch::kCover);
    }
    if (follows_) take_back_smooth_parts();
    return std::move(patches_);
  }

 private:
  template <class Test>
  std::vector<Pixels> patches_where(const Test& test) const {
    std::vector<std::uint8_t> marked(RadialView::kPixels);
    for (std::int32_t pixel = 0; pixel < RadialView::kPixels; ++pixel) marked[pixel] = test(pixel);
    std::vector<Pixels> patches = RadialView::components(std::move(marked));
    const auto is_small = [&](const Pixels& patch) {
      return view_.area(patch) < options_.min_area;
    };
    patches.erase(std::remove_if(patches.begin(), patches.end(), is_small), patches.end());
    return patches;
  }

  std::vector<Pixels> patches_of(Kind kind) const {
    return patches_where([&](std::int32_t pixel) { return view_.kinds[pixel] == kind; });
  }

  void mark(const Pixels& patch, Patch as) {
    for (const std::int32_t pixel : patch) patches_[pixel] = as;
  }

  bool is_skin(std::int32_t pixel) const {
    return view_.kinds[pixel] == Kind::kOnModel || view_.kinds[pixel] == Kind::kBehind;
  }

  bool is_nostril(const Pixels& patch) const {
    return view_.area(patch) < options_.max_nostril_area &&
           is_at_nostrils(mean_[view_.vertex[patch[patch.size() / 2]]]);
  }

  // Hair, masks and hands come in from the outline. What has skin all round may be steeper than
  // they are, and of any colour; only glasses and loose things, which are all edge, are left out.
  bool is_enclosed_lump(const Pixels& patch) const {
    float rim = 0, on_skin = 0, edges = 0, top = 0;
    for (const std::int32_t pixel : patch) top = std::max(top, view_.heights[pixel]);
    for (const std::int32_t pixel : patch) {
      edges += view_.roughness(pixel) > options_.max_lump_roughness + slack_;
      for (const std::int32_t step : RadialView::kSteps) {
        rim += view_.kinds[pixel + step] != Kind::kBefore;
        // Where the outline cuts a lump off, it is on its way down to the skin; hair is not.
        const bool is_sinking = view_.heights[pixel] < options_.max_sinking_share * top;
        const bool joins =
            is_skin(pixel + step) && view_.heights[pixel] - view_.heights[pixel + step] < kMaxRise;
        on_skin += joins || (view_.kinds[pixel + step] == Kind::kOutside && is_sinking);
      }
    }
    return on_skin > options_.min_enclosed_share * rim &&
           edges < options_.max_edge_share * patch.size();
  }

  bool is_smooth(std::int32_t pixel) const {
    return view_.roughness(pixel) < options_.max_roughness + slack_ && !color_.is_foreign(pixel);
  }

  // A swelling may run to the outline, or up to the hair, and so be one patch with it.
  void take_back_smooth_parts() {
    const auto is_candidate = [&](std::int32_t pixel) {
      return patches_[pixel] == Patch::kCover && is_smooth(pixel);
    };
    for (const Pixels& part : patches_where(is_candidate)) {
      float joins = 0, breaks = 0, bareness = 0;
      for (const std::int32_t pixel : part) {
        bareness += hair_prior_[view_.vertex[pixel]] / part.size();
        for (const std::int32_t step : RadialView::kSteps) {
          if (!view_.has_surface(pixel + step)) continue;
          const bool smooth = is_smooth(pixel + step);
          joins += smooth && is_skin(pixel + step);
          breaks += !smooth;
        }
      }
      // Where hair is likely, a break weighs more.
      if (joins * bareness > options_.min_joins_per_break * breaks &&
          joins > options_.min_joins * std::sqrt(static_cast<float>(part.size()))) {
        mark(part, Patch::kSkin);
      }
    }
  }

  const RadialView& view_;
  const SkinColor& color_;
  Span<const Vec3f> mean_;
  Span<const float> hair_prior_;
  const PatchOptions& options_;
  bool follows_;
  float slack_;
  std::vector<Patch> patches_;
};

}  // namespace

float step_area(const RadialView& view, Span<const Patch> patches, Span<const Vec3f> mean,
                float noise, const PatchOptions& options) {
  if (!(noise < options.max_step_noise))
    return 0;  // a depth camera's rounding makes steps everywhere
  const float limit = options.min_step_roughness + options.roughness_in_noises * noise;
  // Hair that hangs beside the cheeks has been told from them, so its edge leaves no doubt.
  const auto is_by_hair = [&](std::int32_t pixel) {
    const auto is_cover = [&](std::int32_t step) { return patches[pixel + step] == Patch::kCover; };
    return is_at_side(mean[view.vertex[pixel]]) &&
           (is_cover(0) ||
            std::any_of(std::begin(RadialView::kSteps), std::end(RadialView::kSteps), is_cover));
  };
  std::vector<std::uint8_t> is_step(RadialView::kPixels);
  for (std::int32_t pixel = 0; pixel < RadialView::kPixels; ++pixel) {
    is_step[pixel] = view.has_surface(pixel) && is_on_cheek_or_chin(mean[view.vertex[pixel]]) &&
                     view.roughness(pixel) > limit && !is_by_hair(pixel);
  }
  float area = 0;
  for (const Pixels& step : RadialView::components(std::move(is_step))) {
    if (view.area(step) > kMaxSpikeArea) area += view.area(step);
  }
  return area;
}

bool has_rough_chin(const RadialView& view, Span<const Vec3f> mean, float noise,
                    const PatchOptions& options) {
  std::vector<float> values;
  for (std::int32_t pixel = 0; pixel < RadialView::kPixels; ++pixel) {
    if (view.has_surface(pixel) && is_on_chin(mean[view.vertex[pixel]]))
      values.push_back(view.roughness(pixel));
  }
  return !values.empty() && median(std::move(values)) > options.min_beard_roughness + noise;
}

std::vector<Patch> classify_patches(const RadialView& view, const SkinColor& color,
                                    Span<const Vec3f> mean, Span<const float> hair_prior,
                                    float noise, const PatchOptions& options) {
  return Classifier(view, color, mean, hair_prior, noise, options).run();
}

}  // namespace nasion::face
