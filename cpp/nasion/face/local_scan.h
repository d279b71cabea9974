// The part of a scan about a face, in the model's frame.
#pragma once

#include <vector>

#include "nasion/math/buffer.h"
#include "nasion/math/color.h"
#include "nasion/math/vec.h"

namespace nasion::face {

struct LocalScan {
  Buffer<Vec3f> points;
  Buffer<Triangle> triangles;  // empty for a bare cloud
  Buffer<Color> colors;        // empty for none
};

}  // namespace nasion::face
