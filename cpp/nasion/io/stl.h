#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "nasion/math/span.h"
#include "nasion/math/vec.h"

namespace nasion::io {

// The corners of a text STL file's triangles, three by three.
std::vector<Vec3f> read_stl_corners(std::string_view text);

struct Welded {
  std::vector<Vec3f> points;          // the distinct corners, in the order that they first appear
  std::vector<std::int32_t> indices;  // of each corner in `points`
};

Welded weld(Span<const Vec3f> corners);

}  // namespace nasion::io
