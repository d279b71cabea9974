#pragma once

#include <cstdint>
#include <vector>

#include "core/span.h"
#include "core/vec.h"

namespace nasion {

// An edge, with the third corner of the triangle that runs from -> to, and of the one that runs
// back.
struct Edge {
  std::int32_t from, to, left, right;

  // Whether it has anything but exactly one triangle on each side.
  bool is_border() const { return (left | right) < 0; }
};

// Each edge of checked triangles, once, in time linear in their number.
std::vector<Edge> find_edges(Span<const Triangle> triangles, size_t point_count);

}  // namespace nasion
