// Finds the nearest item of a Bvh for several queries at once, one a vector lane. Queries that
// lie close together need the same boxes and items, so they share each load and each branch.
#pragma once

#include "nasion/math/interrupt.h"
#include "nasion/math/parallel.h"
#include "nasion/math/simd.h"
#include "nasion/spatial/detail/nearby_leaves.h"

namespace nasion {

template <class T>
struct PacketSearch {
  Packet<T> queries;
  Lanes<T> best;  // the squared distance to beat
  Lanes<LaneIndex<T>> item{-1};
  // A leaf may be visited twice; this marks the lanes for which a visit counts.
  LaneMask<T> first_visit{true};
  size_t nodes_visited = 0;

  void offer(const Lanes<T>& squared, LaneIndex<T> candidate) {
    const auto closer = xsimd::batch_bool_cast<LaneIndex<T>>(squared < best);
    item = select(closer, Lanes<LaneIndex<T>>(candidate), item);
    best = min(squared, best);
  }

  // visit(search, i) must offer the i-th item of the tree's sorted order.
  template <class Visit>
  void run(const Bvh<T>& tree, const Visit& visit) {
    enter(tree, tree.nodes[0], LaneMask<T>(true), visit);
  }

  // The same, but faster in a series of neighbouring packets. It first tries the leaves within
  // the hint, a guess at the largest squared distance, which starts at 0 and is carried from packet
  // to packet. If that doesn't do, it calls restart() and searches the whole tree.
  template <class Visit, class Restart = void (*)()>
  void run(
      const Bvh<T>& tree, T& squared_radius_hint, const Visit& visit,
      const Restart& restart = [] {}) {
    NearbyLeaves<T> leaves;
    const bool listed = leaves.find(tree, queries, squared_radius_hint);
    if (listed) search_leaves(leaves, visit);
    if (!listed || any(best > squared_radius_hint)) {
      restart();
      run(tree, visit);
    }
    squared_radius_hint =
        std::max(kHintMargin * reduce_max(best), kHintDecay * squared_radius_hint);
  }

 private:
  using Node = typename Bvh<T>::Node;
  // These two change the speed alone. A hint that is too small costs a second search, so it is a
  // multiple of the last packet's largest squared distance, and shrinks only by a factor a packet.
  static constexpr T kHintMargin = T(2.5);
  static constexpr T kHintDecay = T(0.7);
  static constexpr size_t kStepsPerNode = 256;  // with the items of its leaves
  static constexpr size_t kMaxQuickNodes = 32;  // a whole block of such searches is still quick

  template <class Visit>
  void search_leaves(const NearbyLeaves<T>& leaves, const Visit& visit) {
    PacketSearch in_registers = *this;
    Lanes<T> min_bound(kInfinity<T>);
    for (const Lanes<T>& bound : leaves.bounds()) min_bound = min(min_bound, bound);
    // Each lane's nearest leaves come first, as they rule out most of the others.
    std::uint32_t done = 0;
    for (const bool nearest_only : {true, false}) {
      const std::uint32_t wanted = leaves.within(nearest_only ? min_bound : in_registers.best);
      for (std::uint32_t rest = wanted & ~done; rest; rest &= rest - 1) {
        const int i = lowest_bit(rest);
        if (none(leaves.bounds()[i] < in_registers.best)) continue;
        const Node& leaf = leaves[i];
        for (std::uint32_t j = 0; j < leaf.count; ++j) visit(in_registers, leaf.first + j);
      }
      done = wanted;
    }
    best = in_registers.best;
    item = in_registers.item;
  }

  template <class Visit>
  void enter(const Bvh<T>& tree, const Node& node, const LaneMask<T>& lanes, const Visit& visit) {
    if (!node.is_leaf) return search_children(tree, node, lanes, visit);
    PacketSearch in_registers = *this;
    for (std::uint32_t i = 0; i < node.count; ++i) visit(in_registers, node.first + i);
    best = in_registers.best;
    item = in_registers.item;
  }

  // Each lane tries its own nearest child first, so scattered queries prune as well as single ones.
  template <class Visit>
  void search_children(const Bvh<T>& tree, const Node& node, const LaneMask<T>& lanes,
                       const Visit& visit) {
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
        first_visit = lanes;
        enter(tree, children[i], entering, visit);
        bounds[i] = children[i].is_leaf ? never : select(entering, never, bounds[i]);
      }
    }
  }
};

// Enough work to be worth starting a thread for.
constexpr size_t kQueriesPerThread = 4096;

// Calls body(index_of) for each packet of the ordered queries, where index_of(lane) is the query in
// that lane. The last packet repeats its last query. Each run of packets gets its own copy of
// `body`, which may so carry state.
template <class T, class Body>
void for_each_packet(Span<const MortonKey> order, const Body& body) {
  parallel_for(order.size(), kQueriesPerThread, [&](size_t begin, size_t end) {
    Body own_body = body;
    for (size_t first = begin; first < end; first += Lanes<T>::size) {
      own_body([&](size_t lane) { return order[std::min(first + lane, end - 1)].index; });
    }
  });
}

}  // namespace nasion
