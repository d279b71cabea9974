// Cuts a scene into the objects that could be a person.
#pragma once

#include <cstdint>
#include <vector>

#include "nasion/face/options.h"
#include "nasion/math/span.h"
#include "nasion/math/vec.h"

namespace nasion::face {

// A connected piece of what is left without walls, floors and surfaces too sparse to show a face.
struct SceneObject {
  std::vector<std::int32_t> indices;  // of its points
  float spacing;                      // between them, where they are closest
};

struct Scene {
  // The most finely sampled, which for a camera is the nearest, comes first.
  std::vector<SceneObject> objects;
  // The points about each small piece that stands out of a wall, as a mask's nose does of a table.
  std::vector<std::vector<std::int32_t>> reliefs;
};

// Points are in millimetres.
Scene segment_scene(Span<const Vec3f> points, const SceneOptions& options);

}  // namespace nasion::face
