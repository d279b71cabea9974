// Exact nearest points for queries that move a little from call to call, as in ICP.
//
// Each packet of queries keeps a shortlist: every point within some radius of where a query then
// was. While a query's distance to the best of these, plus how far it has moved, stays inside that
// radius, no other point can be nearer, and the tree is not searched. This is the neighbour list of
// molecular dynamics: Verlet, "Computer 'experiments' on classical fluids. I", 1967.
#pragma once

#include <memory>

#include "nasion/spatial/nearest_tree.h"

namespace nasion {

class NearestTracker {
 public:
  NearestTracker(const NearestTree<double>& tree, size_t query_count, double max_distance);
  ~NearestTracker();

  // Queries should be in Morton order. `expected_motion`, about how far they will move before the
  // next call, only decides whether shortlists are worth making. The indices found are places in
  // `tree.entries()`.
  void update(Span<const Vec3d> queries, double expected_motion, Span<Neighbor<double>> found);

 private:
  struct Shortlist;

  const NearestTree<double>& tree_;
  double max_distance_, margin_;
  std::unique_ptr<Shortlist[]> shortlists_;
};

}  // namespace nasion
