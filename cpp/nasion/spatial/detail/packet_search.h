// Finds the nearest item of a Bvh for several queries at once, one a vector lane. Queries that
// lie close together need the same boxes and items, so they share each load and each branch.
#pragma once

#include "nasion/math/interrupt.h"
#include "nasion/math/parallel.h"
#include "nasion/math/simd.h"
#include "nasion/spatial/detail/nearby_leaves.h"

namespace nasion {

// A guess at a packet's largest squared distance, from those of the packets before it. It changes
// the speed alone.
template <class T>
struct RadiusHint {
  T squared = 0;

  void update(const Lanes<T>& best) {
    squared = std::max(kMargin * reduce_max(best), kDecay * squared);
  }

 private:
  // A guess that is too small costs a second search, so it is a multiple of the last distance, and
  // shrinks only by a factor a packet.
  static constexpr T kMargin = T(2.5);
  static constexpr T kDecay = T(0.7);
};

// Each search calls visit(search, leaf, lanes), which measures the leaf's items from those lanes at
// least, and lowers `best` then or later. One search gives no lane the same leaf twice.
template <class T>
struct PacketSearch {
  using Node = typename Bvh<T>::Node;

  Packet<T> queries;
  Lanes<T> best;  // the squared distance to beat
  Lanes<LaneIndex<T>> item{-1};
  size_t nodes_visited = 0;

  void offer(const Lanes<T>& squared, LaneIndex<T> candidate) {
    const auto closer = xsimd::batch_bool_cast<LaneIndex<T>>(squared < best);
    item = select(closer, Lanes<LaneIndex<T>>(candidate), item);
    best = min(squared, best);
  }

  template <class Visit>
  void search_tree(const Bvh<T>& tree, const LaneMask<T>& lanes, Visit&& visit) {
    if (tree.nodes[0].is_leaf) return visit(*this, tree.nodes[0], lanes);
    search_children(tree, tree.nodes[0], lanes, visit);
  }

  // Searches only the leaves within a radius, which is quicker. Lanes whose `best` ends up above
  // the value returned are not settled.
  template <class Visit>
  T search_nearby(const Bvh<T>& tree, T squared_radius, Visit&& visit) {
    NearbyLeaves<T> leaves;
    if (!leaves.find(tree, queries, squared_radius)) return -1;
    // Each lane's nearest leaves come first, as they rule out most of the others.
    std::uint64_t done = 0;
    for (const bool nearest_only : {true, false}) {
      const std::uint64_t wanted = leaves.within(nearest_only ? leaves.least_bound() : best);
      for (std::uint64_t rest = wanted & ~done; rest; rest &= rest - 1) {
        const int i = lowest_bit(rest);
        const LaneMask<T> lanes = leaves.bound(i) < best;
        if (any(lanes)) visit(*this, leaves[i], lanes);
      }
      done = wanted;
    }
    return squared_radius;
  }

  // The whole search, for one of a series of neighbouring packets.
  template <class Visit>
  void run(const Bvh<T>& tree, RadiusHint<T>& hint, Visit&& visit) {
    const T searched = search_nearby(tree, hint.squared, visit);
    if (any(best > searched)) search_tree(tree, best > searched, visit);
    hint.update(best);
  }

 private:
  static constexpr size_t kStepsPerNode = 256;  // with the items of its leaves
  static constexpr size_t kMaxQuickNodes = 32;  // a whole block of such searches is still quick

  // Each lane tries its own nearest child first, so scattered queries prune as well as single ones.
  template <class Visit>
  void search_children(const Bvh<T>& tree, const Node& node, const LaneMask<T>& lanes,
                       Visit& visit) {
    // Queries that are equally far from everything visit the whole tree.
    if (++nodes_visited % kMaxQuickNodes == 0) checkpoint(kMaxQuickNodes * kStepsPerNode);
    const Node* children = &tree.nodes[node.first];
    const Lanes<T> never(kInfinity<T>);
    Lanes<T> bounds[Bvh<T>::kMaxChildren], min_bound = never;
    for (std::uint32_t i = 0; i < node.count; ++i) {
      bounds[i] = select(lanes, squared_distance(queries, children[i].box), never);
      min_bound = min(min_bound, bounds[i]);
    }
    for (const bool nearest_only : {true, false}) {
      const Lanes<T> limit = nearest_only ? min_bound : never;
      const auto wanting = [&](std::uint32_t i) {
        return (bounds[i] <= limit) & (bounds[i] < best);
      };
      // Listing the children without a branch saves a misprediction for each.
      std::uint32_t wanted[Bvh<T>::kMaxChildren], count = 0;
      for (std::uint32_t i = 0; i < node.count; ++i) {
        wanted[count] = i;
        count += any(wanting(i));
      }
      for (const std::uint32_t i : Span<std::uint32_t>(wanted, count)) {
        const LaneMask<T> entering = wanting(i);
        if (none(entering)) continue;
        if (children[i].is_leaf) {
          visit(*this, children[i], bounds[i] < best);
          bounds[i] = never;
        } else {
          search_children(tree, children[i], entering, visit);
          bounds[i] = select(entering, never, bounds[i]);
        }
      }
    }
  }
};

// The visitor for a tree of points, where point_of(i) is the i-th of its sorted order.
template <class T, class PointOf>
auto point_visitor(const PointOf& point_of) {
  return [point_of](PacketSearch<T>& search, const typename Bvh<T>::Node& leaf, const auto&) {
    PacketSearch<T> in_registers = search;
    for (std::uint32_t i = leaf.first; i < leaf.first + leaf.count; ++i)
      in_registers.offer(squared_norm(in_registers.queries - broadcast(point_of(i))), i);
    search.best = in_registers.best;
    search.item = in_registers.item;
  };
}

// Enough work to be worth starting a thread for.
constexpr size_t kQueriesPerThread = 4096;

// Calls body(state, index_of) for each packet of the ordered queries, where index_of(lane) is the
// query in that lane. The last packet repeats its last query. Each run of packets has a state of
// its own, from start().
template <class T, class Start, class Body>
void for_each_packet(Span<const MortonKey> order, const Start& start, const Body& body) {
  parallel_for(order.size(), kQueriesPerThread, [&](size_t begin, size_t end) {
    auto state = start();
    for (size_t first = begin; first < end; first += Lanes<T>::size) {
      body(state, [&](size_t lane) { return order[std::min(first + lane, end - 1)].index; });
    }
  });
}

// The same without a state: body(index_of).
template <class T, class Body>
void for_each_packet(Span<const MortonKey> order, const Body& body) {
  for_each_packet<T>(order, [] { return 0; }, [&](int, const auto& index_of) { body(index_of); });
}

}  // namespace nasion
