#pragma once

#include <cstdint>
#include <vector>

#include "core/span.h"
#include "core/vec.h"

namespace nasion::io {

// Both take runs of corners laid end to end, and the length of each run.
std::vector<Triangle> triangulate_polygons(Span<const std::int32_t> lengths,
                                           Span<const std::int32_t> corners);
std::vector<Triangle> triangulate_strips(Span<const std::int32_t> lengths,
                                         Span<const std::int32_t> corners);

}  // namespace nasion::io
