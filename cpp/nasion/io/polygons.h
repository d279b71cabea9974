#pragma once

#include <cstdint>
#include <vector>

#include "nasion/math/span.h"
#include "nasion/math/vec.h"

namespace nasion::io {

// Both take runs of corners laid end to end, and the length of each run.
std::vector<Triangle> triangulate_polygons(Span<const std::int32_t> lengths,
                                           Span<const std::int32_t> corners);
std::vector<Triangle> triangulate_strips(Span<const std::int32_t> lengths,
                                         Span<const std::int32_t> corners);

}  // namespace nasion::io
