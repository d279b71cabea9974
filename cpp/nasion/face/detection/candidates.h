// Places that may be a nose tip or an inner eye corner, after Conde, Serrano and Cabello.
#pragma once

#include <vector>

#include "nasion/math/span.h"
#include "nasion/math/vec.h"

namespace nasion::face {

struct Candidate {
  Vec3f point, axis;  // the axis leaves the surface
};

// The points that jut out more than any within `apart`, the most jutting first. A point juts by its
// distance from the centre of its surroundings, which needs no frame, normals or triangles.
// `points` should be thinned to about 5 mm.
std::vector<Candidate> jutting_points(Span<const Vec3f> points, float apart, size_t most);

// The deepest point of each cluster of high concave mean curvature at an eye's distance from the
// nose, on a range grid that looks along the nose's axis.
std::vector<Candidate> hollows_near(Span<const Vec3f> points, const Candidate& nose);

}  // namespace nasion::face
