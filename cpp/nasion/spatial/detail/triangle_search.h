// Finds the nearest triangle to each query of a packet.
//
// The packet goes down the tree together. But a triangle costs many times what a box does, and few
// queries need the same ones, so at the leaves the lanes hold triangles and the queries take turns.
#pragma once

#include <bitset>
#include <memory>
#include <new>

#include "nasion/spatial/detail/packet_search.h"
#include "nasion/spatial/detail/triangle_lanes.h"
#include "nasion/spatial/mesh_tree.h"

namespace nasion {

class TriangleSearch {
 public:
  using Doubles = Lanes<double>;
  using Places = std::array<std::uint32_t, Doubles::size>;  // in `mesh.entries()`

  // Triangles. A leaf is cut into vectors only if a query comes near, so large ones save building.
  static constexpr std::uint32_t kLeafSize = 16 + 4 * Doubles::size;

  explicit TriangleSearch(const MeshTree& mesh) : mesh_(mesh), cache_(new Leaf[kCachedLeaves]) {}

  // Fastest for a series of neighbouring packets.
  Places find(const Packet<double>& queries) {
    lane_queries_ = unpack(queries);
    for (Doubles& least : least_) least = Doubles(kInfinity<double>);
    PacketSearch<double> search{queries, Doubles(kInfinity<double>)};
    const double searched = search_nearby(search);
    if (any(search.best > searched)) search_tree(search, search.best > searched);
    hint_.update(search.best);

    Places places;
    const auto best = unpack(search.best);
    for (size_t query = 0; query < Doubles::size; ++query) {
      const int lane = lowest_bit((least_[query] == best[query]).mask());
      places[query] = static_cast<std::uint32_t>(unpack(firsts_[query])[lane] + lane);
    }
    return places;
  }

  template <class PlaceOf>
  XSIMD_INLINE Corners corners_at(const PlaceOf& place_of) const {
    const auto corner = [&](int which) {
      return gather<double>([&](size_t lane) {
        return mesh_.points()[mesh_.entries()[place_of(lane)].corners[which]];
      });
    };
    return {corner(0), corner(1), corner(2)};
  }

 private:
  using Node = Bvh<double>::Node;
  using Mask = LaneMask<double>;

  static constexpr size_t kMaxParts = kLeafSize / Doubles::size;
  static constexpr size_t kCachedLeaves = 128;  // under a megabyte
  static constexpr size_t kMaxJobs = 64;
  // On the way through the tree. Fewer would stall the search, and more would rule out less.
  static constexpr size_t kJobsAtOnce = 8;

  // Cut into parts, of one vector each.
  struct Leaf {
    TriangleLanes parts[kMaxParts];
    Box<double> boxes[kMaxParts];
  };

  // A part, to be measured from some queries.
  struct Job {
    const TriangleLanes* triangles;
    std::uint32_t first;    // the place of the triangle in lane 0
    std::uint32_t queries;  // a bit each
  };

  // As PacketSearch's. Each query's nearest part comes first, as it rules out most of the others.
  double search_nearby(PacketSearch<double>& search) {
    NearbyLeaves<double> leaves;
    if (!leaves.find(mesh_.bvh(), search.queries, hint_.squared)) return -1;
    for (const bool nearest_only : {true, false}) {
      const Doubles limit = nearest_only ? leaves.least_bound() : search.best;
      for (auto rest = leaves.within(limit); rest; rest &= rest - 1) {
        const Mask in_nearest_leaf = leaves.bound(lowest_bit(rest)) == leaves.least_bound();
        add_jobs(search, leaves[lowest_bit(rest)], [&](const Mask& is_nearest_part) {
          return (in_nearest_leaf & is_nearest_part) ^ Mask(!nearest_only);
        });
      }
      settle(search);
    }
    return hint_.squared;
  }

  void search_tree(PacketSearch<double>& search, const Mask& unsettled) {
    search.search_tree(mesh_.bvh(), unsettled, [&](auto&, const Node& node, const Mask& lanes) {
      add_jobs(search, node, [&](const Mask&) { return lanes; });
      if (job_count_ >= kJobsAtOnce || any(lanes & (search.best == kInfinity<double>)))
        settle(search);
    });
    settle(search);
  }

  // For each part of a leaf, wanted(the queries whose nearest part it is) says which may have it.
  template <class Wanted>
  void add_jobs(const PacketSearch<double>& search, const Node& node, const Wanted& wanted) {
    if (job_count_ + kMaxParts > kMaxJobs) run_jobs();
    const Leaf& leaf = cached(node);
    const size_t parts = (node.count + Doubles::size - 1) / Doubles::size;
    Doubles bounds[kMaxParts], least_bound(kInfinity<double>);
    for (size_t i = 0; i < parts; ++i)
      least_bound = min(least_bound, bounds[i] = squared_distance(search.queries, leaf.boxes[i]));
    size_t count = job_count_;
    for (size_t i = 0; i < parts; ++i) {
      const Mask queries = wanted(bounds[i] == least_bound) & (bounds[i] < search.best);
      jobs_[count] = {&leaf.parts[i], static_cast<std::uint32_t>(node.first + i * Doubles::size),
                      static_cast<std::uint32_t>(queries.mask())};
      count += any(queries);
    }
    job_count_ = count;
  }

  // Neighbouring packets need the same leaves, but all of them at once would outgrow the caches.
  const Leaf& cached(const Node& node) {
    const size_t slot = (&node - mesh_.bvh().nodes.data()) % kCachedLeaves;
    Leaf& leaf = cache_[slot];
    if (std::exchange(cached_nodes_[slot], &node) != &node) {
      if (has_jobs_[slot]) run_jobs();
      for (size_t i = 0; i * Doubles::size < node.count; ++i) {
        const Corners corners = corners_at([&](size_t lane) {
          return node.first + std::min<size_t>(i * Doubles::size + lane, node.count - 1);
        });
        new (&leaf.parts[i]) TriangleLanes(corners);
        leaf.boxes[i] = corners.box();
      }
    }
    has_jobs_.set(slot);
    return leaf;
  }

  // One loop over every part and query. No step waits for another, or has a branch to mispredict.
  void run_jobs() {
    for (Job *job = jobs_, *end = job + std::exchange(job_count_, 0); job < end;) {
      const int query = lowest_bit(job->queries);
      const Doubles squared =
          job->triangles->closest_to(broadcast(lane_queries_[query])).squared_distance;
      const auto closer = xsimd::batch_bool_cast<std::int64_t>(squared < least_[query]);
      firsts_[query] = select(closer, Lanes<std::int64_t>(job->first), firsts_[query]);
      least_[query] = min(least_[query], squared);
      job->queries &= job->queries - 1;
      job += job->queries == 0;
    }
    has_jobs_.reset();
  }

  void settle(PacketSearch<double>& search) {
    run_jobs();
    std::array<double, Doubles::size> best;
    for (size_t query = 0; query < Doubles::size; ++query) best[query] = reduce_min(least_[query]);
    search.best = Doubles::load_unaligned(best.data());
  }

  const MeshTree& mesh_;
  RadiusHint<double> hint_;
  std::unique_ptr<Leaf[]> cache_;
  const Node* cached_nodes_[kCachedLeaves] = {};
  std::bitset<kCachedLeaves> has_jobs_;
  Job jobs_[kMaxJobs];
  size_t job_count_ = 0;
  std::array<Vec3d, Doubles::size> lane_queries_;
  // For each query, the least squared distance so far in each lane, and the `first` of its job.
  Doubles least_[Doubles::size];
  Lanes<std::int64_t> firsts_[Doubles::size];
};

}  // namespace nasion
