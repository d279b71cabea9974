#pragma once

#include <cstdint>
#include <vector>

#include "nasion/math/span.h"
#include "nasion/math/vec.h"

namespace nasion {

struct Edge {
  std::int32_t from, to;
};

// Each edge of checked triangles, once.
std::vector<Edge> find_edges(Span<const Triangle> triangles);

}  // namespace nasion
