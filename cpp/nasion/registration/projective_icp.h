// ICP of every source against every target, where a target is an image of tangent planes. A point
// finds its partner by falling on a pixel, so there is no search. Sources must start near their
// place.
//
// Projective data association: Blais and Levine, "Registering multiview range data to create 3D
// computer objects", 1995. The steps are Gauss-Newton's, point to plane, with Cauchy weights.
#pragma once

#include <vector>

#include "nasion/math/span.h"

namespace nasion {

// Lengths are in pixels, and x and y count from the middle of the image.
struct ProjectiveIcpProblem {
  // [source][x, y, z, weight, one value a channel][point]. A weight of zero leaves a point out.
  Span<const float> sources;
  // [target][channel][a, b, c, d][row][column]. The residual of a point in a channel is
  // a x + b y + c z + d − value. NaN in the first channel's d marks a hole.
  Span<const float> targets;
  size_t source_count, target_count, point_count, channels, rows, columns;
  size_t alignment_points;  // the first so many points find the motion; all of them are scored
  int iterations;           // always so many
  float cauchy_scale;       // residuals well past this count as outliers
};

struct ProjectiveIcpFit {
  float loss;     // the weighted sum of r² / (r² + cauchy_scale²), averaged over the channels
  float overlap;  // the weight of the points that have a partner
};

// [source][target]
std::vector<ProjectiveIcpFit> projective_icp(const ProjectiveIcpProblem& problem);

}  // namespace nasion
