// Cuts a scene into the objects that could be a person.
#pragma once

#include <cstdint>
#include <vector>

#include "nasion/face/options.h"
#include "nasion/math/span.h"
#include "nasion/math/vec.h"

namespace nasion::face {

// The indices of the points of each object: a connected piece of what is left without walls, floors
// and surfaces too sparse to show a face. The most finely sampled object, which for a camera is the
// nearest, comes first. Points are in millimetres.
std::vector<std::vector<std::int32_t>> segment_scene(Span<const Vec3f> points,
                                                     const SceneOptions& options);

}  // namespace nasion::face
