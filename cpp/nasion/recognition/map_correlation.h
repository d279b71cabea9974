// Compares faces that have been unrolled onto one chart, over the parts that both scans saw.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "nasion/math/span.h"

namespace nasion::face {

struct FaceMaps {
  static constexpr int kRows = 56, kColumns = 64, kEdgePlanes = 5;
  using Plane = std::array<std::int8_t, kRows * kColumns>;

  Plane shape_seen, relief,
      detail;  // how surely each pixel was seen, from 0 to 127, and its values
  Plane color_seen, edges[kEdgePlanes];
};

// Correlations, from -1 to 1, and the shares of the chart that they rest on.
struct Likeness {
  float relief, detail, edges;
  float shape_overlap, color_overlap;
};

// Every pair, probe by probe. The order within a pair makes no difference.
std::vector<Likeness> compare_maps(Span<const FaceMaps> probes, Span<const FaceMaps> gallery);

}  // namespace nasion::face
