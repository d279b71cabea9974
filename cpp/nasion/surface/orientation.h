// Chooses the signs of a cloud's normals.
//
// Hoppe, DeRose, Duchamp, McDonald and Stuetzle, "Surface reconstruction from unorganized points",
// 1992.
#pragma once

#include <cstdint>

#include "nasion/math/span.h"
#include "nasion/math/vec.h"

namespace nasion {

void orient_toward(Span<const Vec3d> points, const Vec3d& viewpoint, Span<Vec3d> normals);

// Hoppe's propagation: a sign passes from neighbour to neighbour, across the flattest places first.
// Each connected component then faces away from its own centre. `graph` has a row of neighbours a
// point.
void orient_outward(Span<const Vec3d> points, Span<const std::int32_t> graph, Span<Vec3d> normals);

}  // namespace nasion
