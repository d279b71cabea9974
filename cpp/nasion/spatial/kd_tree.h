// The search within a radius, on nanoflann.
//
// Friedman, Bentley and Finkel, "An algorithm for finding best matches in logarithmic expected
// time", 1977.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "nasion/math/span.h"
#include "nasion/math/vec.h"

namespace nasion {

// Each query's neighbours, nearest first, one query after another.
struct Neighborhoods {
  std::vector<double> distances;
  std::vector<std::int64_t> indices;
  std::vector<std::int64_t> ends;  // of each query's run
};

class KdTree {
 public:
  // Copies the points, but for the holes. Indices count the holes too.
  explicit KdTree(Span<const Vec3d> points);
  ~KdTree();

  // Refuses a query that is a hole. The radius is inclusive.
  Neighborhoods within(Span<const Vec3d> queries, double radius) const;

 private:
  struct Index;
  std::unique_ptr<Index> index_;
};

}  // namespace nasion
