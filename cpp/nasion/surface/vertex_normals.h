#pragma once

#include <vector>

#include "nasion/math/span.h"
#include "nasion/math/vec.h"

namespace nasion {

// Unit normals of a mesh: the area-weighted mean over each vertex's triangles, on the side from
// which they run anticlockwise. Zero for a vertex with no triangle of any area.
std::vector<Vec3f> vertex_normals(Span<const Vec3f> points, Span<const Triangle> triangles);
std::vector<Vec3d> vertex_normals(Span<const Vec3d> points, Span<const Triangle> triangles);

}  // namespace nasion
