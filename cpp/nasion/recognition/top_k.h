// The rows of a byte matrix that have the highest dot products with one vector.
#pragma once

#include <cstdint>
#include <vector>

#include "nasion/math/span.h"

namespace nasion {

// `rows` holds rows as long as `query`, one after another. Returns the numbers of the best `count`,
// best first, and of equals the earlier first. The query has from 1 to 65,536 values.
std::vector<std::int64_t> top_products(Span<const std::int8_t> rows, Span<const std::int8_t> query,
                                       size_t count);

}  // namespace nasion
