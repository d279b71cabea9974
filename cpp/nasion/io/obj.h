#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "nasion/math/vec.h"

namespace nasion::io {

// Point i is the i-th `v` line. A point on a texture seam takes the first face that uses it.
struct Obj {
  std::vector<Vec3d> points;
  std::vector<Vec3f> colors;  // empty, or one a point, NaN where the line has none
  std::vector<Triangle> triangles;
  std::vector<std::array<float, 2>> uvs;  // empty, or one a point, NaN where no face gives one
  // An index into `material_names` a point, or -1. Empty without `uvs` if `usemtl` comes only once.
  std::vector<std::int32_t> materials;
  std::vector<std::string_view> material_names;  // the first, empty, holds before any `usemtl`
  std::vector<std::string_view> libraries;
};

Obj read_obj(std::string_view text);

}  // namespace nasion::io
