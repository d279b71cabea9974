// Exact search for the k nearest points.
#pragma once

#include "nasion/spatial/nearest_tree.h"

namespace nasion {

// A row of k a query, nearest first.
struct KNearest {
  Buffer<double> distances;
  Buffer<std::int64_t> indices;
};

// Refuses a query that is a hole, and a k that the tree cannot fill.
KNearest k_nearest(const NearestTree<double>& tree, Span<const Vec3d> queries, std::int64_t k);

}  // namespace nasion
