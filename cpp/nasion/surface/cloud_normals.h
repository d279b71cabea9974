// Normals of a point cloud, from the plane that best fits each point's nearest neighbours (itself
// among them). Zero for a hole, and where the neighbours lie on a line.
//
// Hoppe, DeRose, Duchamp, McDonald and Stuetzle, "Surface reconstruction from unorganized points",
// 1992.
#pragma once

#include <optional>
#include <vector>

#include "nasion/spatial/nearest_tree.h"

namespace nasion {

constexpr int kMaxNormalNeighbors = 128;  // their list lives on the stack

// They face the viewpoint. Without one they agree from neighbour to neighbour, and mostly face away
// from the centre of their piece of surface.
std::vector<Vec3d> cloud_normals(Span<const Vec3d> points, int neighbors,
                                 const std::optional<Vec3d>& viewpoint = std::nullopt);

// The two below give normals of either sign, and count points by their place in `tree.entries()`.

// Writes normals[key.index] for each key, fastest if they are in Morton order. If `graph` is given,
// row key.index of it receives the neighbours: as many as asked for, or as the tree has points.
void fit_normals(const NearestTree<double>& tree, Span<const MortonKey> order, int neighbors,
                 Span<Vec3d> normals, Span<std::int32_t> graph = {});

// Without any search: gives the points of each of the tree's leaves its plane's normal, or zero if
// the leaf is small or not flat.
void fit_patch_normals(const NearestTree<double>& tree, Span<Vec3d> normals);

}  // namespace nasion
