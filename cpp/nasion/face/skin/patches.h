// Where the scan leaves the fitted model: is it skin, or something over the skin?
//
// Nothing covers a face from behind, so a patch behind the model is skin: a hollow, a cleft or a
// missing nose. One before it is skin if it rises smoothly from skin, in the skin's colour. Hair,
// cloth and hands are rough, or begin with a step. How far a patch stands off doesn't matter.
#pragma once

#include "nasion/face/skin/skin_color.h"

namespace nasion::face {

enum class Patch : std::uint8_t { kNone, kSkin, kCover };

// For each pixel of the view. `mean` and `hair_prior` are the model's, and `noise` the scan's.
std::vector<Patch> classify_patches(const RadialView& view, const SkinColor& color,
                                    Span<const Vec3f> mean, Span<const float> hair_prior,
                                    float noise, const PatchOptions& options);

// The square millimetres of the cheeks and the chin that lie on a step. The model may have been
// fitted to what makes it, so that there is no patch.
float step_area(const RadialView& view, Span<const Patch> patches, Span<const Vec3f> mean,
                float noise, const PatchOptions& options);

bool has_rough_chin(const RadialView& view, Span<const Vec3f> mean, float noise,
                    const PatchOptions& options);

}  // namespace nasion::face
