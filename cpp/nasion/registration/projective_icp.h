// ICP of every source against every target, where a target is an image of tangent planes. A point
// finds its partner by falling on a pixel, so there is no search. Sources must start near their
// place.
#pragma once

#include <vector>

#include "nasion/math/span.h"

namespace nasion {

// Lengths are in pixels, and x and y count from the middle of the image.
struct RangeIcpProblem {
  // [source][x, y, z, weight, one value a channel][point]. A weight of zero leaves a point out.
  Span<const float> sources;
  // [target][channel][a, b, c, d][row][column]. The residual of a point in a channel is
  // a x + b y + c z + d − value. NaN in the first channel's d marks a hole.
  Span<const float> targets;
  size_t source_count, target_count, point_count, channels, rows, columns;
  size_t steering_points;  // the first so many points find the motion; all of them are scored
  int iterations;
  float scale;  // residuals well past this count as outliers
};

struct RangeIcpFit {
  float loss;     // the weighted sum of r² / (r² + scale²), averaged over the channels
  float overlap;  // the weight of the points that have a partner
};

// [source][target]
std::vector<RangeIcpFit> range_icp(const RangeIcpProblem& problem);

}  // namespace nasion
