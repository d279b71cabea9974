// How far each of the model's vertices is trusted before any scan is seen, from 0 to 1.
#pragma once

#include <vector>

#include "nasion/face/morphable_model.h"
#include "nasion/face/options.h"

namespace nasion::face {

// How surely a vertex is bare.
std::vector<float> hair_prior(const MorphableModel& model, const HairOptions& options);

// How still it stays: one half for a vertex that an opening mouth moves by `jaw_motion`.
std::vector<float> rigidity_weights(const MorphableModel& model, float jaw_motion);

}  // namespace nasion::face
