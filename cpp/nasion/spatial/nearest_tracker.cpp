#include "nasion/spatial/nearest_tracker.h"

#include <algorithm>

#include "nasion/math/interrupt.h"
#include "nasion/spatial/detail/nearest_packet.h"

namespace nasion {
namespace {

using Real = Lanes<double>;

// About half the spacing of points on a surface, judged by the size of a typical leaf.
double margin_for(const BoxTree<double>& tree) {
  std::vector<double> sides;
  for (const auto& node : tree.nodes) {
    if (node.is_leaf) sides.push_back(node.box.longest_side());
  }
  std::nth_element(sides.begin(), sides.begin() + sides.size() / 2, sides.end());
  return sides[sides.size() / 2] / 8;
}

}  // namespace

struct NearestTracker::Shortlist {
  static constexpr std::uint32_t kRoom = 24 + 4 * Real::size;

  Packet<double> centers;
  Real radius;
  std::uint32_t count;  // kRoom if there is no list
  std::uint32_t entries[kRoom];

  // Offers the listed points, and says whether that settles the search.
  bool settles(const NearestTree<double>& tree, PacketSearch<double>& search) const {
    if (count == kRoom) return false;
    const auto visit = point_visitor(tree);
    for (std::uint32_t i = 0; i < count; ++i) visit(search, entries[i]);
    return all(sqrt(search.best) + sqrt(squared_norm(search.queries - centers)) < radius);
  }

  void fill(const NearestTree<double>& tree, const PacketSearch<double>& search, double margin) {
    centers = search.queries;
    radius = sqrt(search.best) + margin;
    const Real reach = radius * radius * (1 + 1e-9);  // room for rounding
    NearbyLeaves<double> leaves;
    if (!leaves.find(tree.boxes(), centers, reduce_max(reach))) return;
    const Packet<double> queries = centers;
    std::uint32_t listed = 0;
    for (std::uint32_t near = leaves.within(reach); near; near &= near - 1) {
      const auto& leaf = leaves[lowest_bit(near)];
      static_assert(NearestTree<double>::kLeafSize <= 32);
      std::uint32_t inside = 0;
      for (std::uint32_t i = leaf.count; i-- > 0;) {
        const Packet<double> point = broadcast(tree.entries()[leaf.first + i].point);
        inside = 2 * inside + any(squared_norm(queries - point) <= reach);
      }
      for (; inside; inside &= inside - 1) {
        entries[listed] = leaf.first + lowest_bit(inside);
        if (++listed == kRoom) return;
      }
    }
    count = listed;
  }
};

NearestTracker::NearestTracker(const NearestTree<double>& tree, size_t query_count,
                               double max_distance)
    : tree_(tree),
      max_distance_(max_distance),
      margin_(margin_for(tree.boxes())),
      shortlists_(new Shortlist[query_count / Real::size + 1]) {
  for (size_t i = 0; i <= query_count / Real::size; ++i) {
    checkpoint_at(i);
    shortlists_[i].count = Shortlist::kRoom;
  }
}

NearestTracker::~NearestTracker() = default;

void NearestTracker::update(Span<const Vec3d> queries, double pace, Span<Neighbor<double>> found) {
  parallel_for(queries.size(), kQueriesPerThread, [&](size_t begin, size_t end) {
    double reach = 0;
    for (size_t first = begin; first < end; first += Real::size) {
      const auto index_of = [&](size_t lane) { return std::min(first + lane, end - 1); };
      PacketSearch<double> search{
          gather<double>([&](size_t lane) { return queries[index_of(lane)]; }),
          max_distance_ * max_distance_};
      Shortlist& shortlist = shortlists_[first / Real::size];
      if (!shortlist.settles(tree_, search)) {
        search.run(tree_.boxes(), reach, point_visitor(tree_));
        shortlist.count = Shortlist::kRoom;
        if (1.5 * pace < margin_) shortlist.fill(tree_, search, margin_);
      }
      const auto neighbors = neighbors_of(search);
      for (size_t lane = 0; lane < Real::size; ++lane) found[index_of(lane)] = neighbors[lane];
    }
  });
}

}  // namespace nasion
