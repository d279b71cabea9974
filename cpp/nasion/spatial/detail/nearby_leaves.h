#pragma once

#include "nasion/math/simd.h"
#include "nasion/spatial/bvh.h"

namespace nasion {

// The leaves around a packet of queries. On the way down, the packet is one box and the lanes hold
// sibling nodes, so a node costs one test instead of one a child.
template <class T>
class NearbyLeaves {
 public:
  using Node = typename Bvh<T>::Node;
  static constexpr std::uint32_t kMaxLeaves = 32;  // each has a bit in a 32-bit mask

  // Lists every leaf within the radius of a query, and a few more. False if they
  // are too many.
  bool find(const Bvh<T>& tree, const Packet<T>& queries, T squared_radius) {
    const Box<T> box{{reduce_min(queries.x), reduce_min(queries.y), reduce_min(queries.z)},
                     {reduce_max(queries.x), reduce_max(queries.y), reduce_max(queries.z)}};
    const Node* inner[kCapacity];
    inner[0] = leaves_[0] = &tree.nodes[0];
    std::uint32_t count = tree.nodes[0].is_leaf, inner_count = 1 - count;
    for (std::uint32_t next = 0; next < inner_count; ++next) {
      const Node& node = *inner[next];
      for (std::uint32_t near = children_near(tree, node, box, squared_radius); near;
           near &= near - 1) {
        // Written to both lists and kept in one, which saves a branch.
        const Node& child = tree.nodes[node.first + lowest_bit(near)];
        inner[inner_count] = leaves_[count] = &child;
        count += child.is_leaf;
        inner_count += !child.is_leaf;
      }
      if (count > kMaxLeaves || inner_count > kMaxLeaves) return false;
    }
    count_ = count;
    for (std::uint32_t i = 0; i < count; ++i)
      bounds_[i] = squared_distance(queries, leaves_[i]->box);
    return true;
  }

  const Node& operator[](int i) const { return *leaves_[i]; }

  // The squared distances from the queries to each leaf's box.
  Span<const Lanes<T>> bounds() const { return {bounds_, count_}; }

  // A bit for each leaf that some lane's limit reaches.
  std::uint32_t within(const Lanes<T>& limit) const {
    std::uint32_t bits = 0;
    for (std::uint32_t i = 0; i < count_; ++i) bits |= std::uint32_t{any(bounds_[i] <= limit)} << i;
    return bits;
  }

 private:
  static constexpr std::uint32_t kCapacity = kMaxLeaves + Bvh<T>::kMaxChildren;

  static std::uint32_t children_near(const Bvh<T>& tree, const Node& node, const Box<T>& box,
                                     T squared_radius) {
    std::uint64_t bits = 0;
    for (std::uint32_t i = 0; i < Bvh<T>::kMaxChildren; i += Lanes<T>::size) {
      const auto gap = [&](int axis) {
        const auto low = Lanes<T>::load_unaligned(&tree.lows[axis][node.first + i]);
        const auto high = Lanes<T>::load_unaligned(&tree.highs[axis][node.first + i]);
        return max(max(low - box.high[axis], box.low[axis] - high), Lanes<T>(0));
      };
      bits |= (squared_norm(Packet<T>{gap(0), gap(1), gap(2)}) <= squared_radius).mask() << i;
    }
    return static_cast<std::uint32_t>(bits) & ((1u << node.count) - 1);
  }

  Lanes<T> bounds_[kMaxLeaves];
  const Node* leaves_[kCapacity];
  std::uint32_t count_ = 0;
};

}  // namespace nasion
