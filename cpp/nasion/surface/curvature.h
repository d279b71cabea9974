// Cohen-Steiner and Morvan, "Restricted Delaunay triangulations and normal cycle", 2003.
#pragma once

#include <vector>

#include "nasion/math/span.h"
#include "nasion/math/vec.h"

namespace nasion {

// Discrete mean curvature at each vertex: the sum over its edges of length times signed dihedral
// angle, over four times its area (a third of its triangles'). It is 1/r on a sphere whose
// triangles face outward.
//
// An edge is a border unless exactly two triangles share it, in opposite directions. A vertex on a
// border takes the mean of its neighbours that are not, or 0 if it has none. Triangles that repeat
// a point or touch a hole don't count.
std::vector<float> mean_curvature(Span<const Vec3f> points, Span<const Triangle> triangles);
std::vector<double> mean_curvature(Span<const Vec3d> points, Span<const Triangle> triangles);

}  // namespace nasion
