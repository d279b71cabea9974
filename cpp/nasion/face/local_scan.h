// The part of a scan about a face, in the model's frame.
#pragma once

#include <vector>

#include "nasion/math/color.h"
#include "nasion/math/vec.h"

namespace nasion::face {

struct LocalScan {
  std::vector<Vec3f> points;
  std::vector<Triangle> triangles;  // empty for a bare cloud
  std::vector<Color> colors;        // empty for none
};

}  // namespace nasion::face
