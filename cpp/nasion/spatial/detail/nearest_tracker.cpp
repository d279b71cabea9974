#include "nasion/spatial/detail/nearest_tracker.h"

#include <algorithm>

#include "nasion/math/interrupt.h"
#include "nasion/spatial/detail/nearest_packet.h"

namespace nasion {
namespace {

using Doubles = Lanes<double>;

// These change the speed alone.
constexpr double kMarginPerLeafSide = 1.0 / 8;  // about half the spacing of points on a surface
constexpr double kMinCallsPerShortlist = 1.5;   // one that expires sooner isn't worth filling
constexpr double kRoundingSlack = 1e-9;  // relative, so that no point on the radius is missed

// How far past the nearest point a shortlist goes, judged by the size of the median leaf.
double margin_for(const Bvh<double>& tree) {
  std::vector<double> sides;
  for (const auto& node : tree.nodes) {
    if (node.is_leaf) sides.push_back(node.box.longest_side());
  }
  std::nth_element(sides.begin(), sides.begin() + sides.size() / 2, sides.end());
  return sides[sides.size() / 2] * kMarginPerLeafSide;
}

}  // namespace

struct NearestTracker::Shortlist {
  // Points. Wider packets cover more of the surface, so they need more.
  static constexpr std::uint32_t kCapacity = 24 + 4 * Doubles::size;

  Packet<double> centers;
  Doubles radius;
  std::uint32_t count;  // kCapacity if there is no list
  std::uint32_t entries[kCapacity];

  // Offers the listed points, and says whether that settles the search.
  bool settles(const NearestTree<double>& tree, PacketSearch<double>& search) const {
    if (count == kCapacity) return false;
    for (const std::uint32_t i : Span<const std::uint32_t>(entries, count))
      search.offer(squared_norm(search.queries - broadcast(tree.entries()[i].point)), i);
    return all(sqrt(search.best) + sqrt(squared_norm(search.queries - centers)) < radius);
  }

  void fill(const NearestTree<double>& tree, const PacketSearch<double>& search, double margin) {
    centers = search.queries;
    radius = sqrt(search.best) + margin;
    const Doubles squared_radius = radius * radius * (1 + kRoundingSlack);
    NearbyLeaves<double> leaves;
    if (!leaves.find(tree.bvh(), centers, reduce_max(squared_radius))) return;
    const Packet<double> queries = centers;
    std::uint32_t listed = 0;
    for (auto near = leaves.within(squared_radius); near; near &= near - 1) {
      const auto& leaf = leaves[lowest_bit(near)];
      static_assert(NearestTree<double>::kLeafSize <= 32);
      std::uint32_t inside = 0;
      for (std::uint32_t i = leaf.count; i-- > 0;) {
        const Packet<double> point = broadcast(tree.entries()[leaf.first + i].point);
        inside = 2 * inside + any(squared_norm(queries - point) <= squared_radius);
      }
      for (; inside; inside &= inside - 1) {
        entries[listed] = leaf.first + lowest_bit(inside);
        if (++listed == kCapacity) return;
      }
    }
    count = listed;
  }
};

NearestTracker::NearestTracker(const NearestTree<double>& tree, size_t query_count,
                               double max_distance)
    : tree_(tree),
      max_distance_(max_distance),
      margin_(margin_for(tree.bvh())),
      shortlists_(new Shortlist[query_count / Doubles::size + 1]) {
  for (size_t i = 0; i <= query_count / Doubles::size; ++i) {
    checkpoint_at(i);
    shortlists_[i].count = Shortlist::kCapacity;
  }
}

NearestTracker::~NearestTracker() = default;

void NearestTracker::update(Span<const Vec3d> queries, double expected_motion,
                            Span<Neighbor<double>> found) {
  parallel_for(queries.size(), kQueriesPerThread, [&](size_t begin, size_t end) {
    RadiusHint<double> hint;
    for (size_t first = begin; first < end; first += Doubles::size) {
      const auto index_of = [&](size_t lane) { return std::min(first + lane, end - 1); };
      PacketSearch<double> search{
          gather<double>([&](size_t lane) { return queries[index_of(lane)]; }),
          max_distance_ * max_distance_};
      Shortlist& shortlist = shortlists_[first / Doubles::size];
      if (!shortlist.settles(tree_, search)) {
        search.run(tree_.bvh(), hint, point_visitor(tree_));
        shortlist.count = Shortlist::kCapacity;
        if (kMinCallsPerShortlist * expected_motion < margin_)
          shortlist.fill(tree_, search, margin_);
      }
      const auto neighbors = neighbors_of(search);
      for (size_t lane = 0; lane < Doubles::size; ++lane) found[index_of(lane)] = neighbors[lane];
    }
  });
}

}  // namespace nasion
