#pragma once

#include <cstdint>
#include <vector>

#include "nasion/math/span.h"
#include "nasion/math/vec.h"

namespace nasion {

// An edge, with the third corner of the triangle that runs from -> to, and of the one that runs
// back.
struct Edge {
  std::int32_t from, to, corners[2];

  // Whether it has anything but exactly one triangle on each side.
  bool is_border() const { return (corners[0] | corners[1]) < 0; }
};

// Each edge of checked triangles, once.
std::vector<Edge> find_edges(Span<const Triangle> triangles);

}  // namespace nasion
