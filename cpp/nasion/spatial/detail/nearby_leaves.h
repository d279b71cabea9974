#pragma once

#include "nasion/math/lanes.h"
#include "nasion/spatial/bvh.h"

namespace nasion {

template <class T>
Box<T> box_of(const Packet<T>& points) {
  return {{reduce_min(points.x), reduce_min(points.y), reduce_min(points.z)},
          {reduce_max(points.x), reduce_max(points.y), reduce_max(points.z)}};
}

// The leaves around a packet of queries. On the way down, the packet is one box and the lanes hold
// sibling nodes, so a node costs one test instead of one a child.
template <class T>
class NearbyLeaves {
 public:
  using Node = typename Bvh<T>::Node;
  using Set = std::uint64_t;  // a bit a leaf
  static constexpr std::uint32_t kMaxLeaves = 64;

  // Lists every leaf within the radius of a query, and a few more. False if they are too many.
  bool find(const Bvh<T>& tree, const Packet<T>& queries, T squared_radius) {
    const Box<T> box = box_of(queries);
    std::uint32_t inner[kCapacity];
    nodes_ = tree.nodes.data();
    inner[0] = leaves_[0] = 0;
    std::uint32_t count = nodes_[0].is_leaf, inner_count = 1 - count;
    for (std::uint32_t next = 0; next < inner_count; ++next) {
      const Node& node = nodes_[inner[next]];
      const std::uint32_t near = children_near(tree, node, box, squared_radius);
      count += list_children(node, near & node.leaf_children, &leaves_[count]);
      inner_count += list_children(node, near & ~node.leaf_children, &inner[inner_count]);
      if (count > kMaxLeaves || inner_count > kMaxLeaves) return false;
    }
    count_ = count;
    Lanes<T> least(kInfinity<T>);
    for (std::uint32_t i = 0; i < count; ++i)
      least = min(least, bounds_[i] = squared_distance(queries, (*this)[i].box));
    least_bound_ = least;
    return true;
  }

  const Node& operator[](int i) const { return nodes_[leaves_[i]]; }

  // The squared distances from the queries to a leaf's box, and to the nearest of the boxes.
  const Lanes<T>& bound(int i) const { return bounds_[i]; }
  const Lanes<T>& least_bound() const { return least_bound_; }

  // The leaves that some lane's limit reaches.
  Set within(const Lanes<T>& limit) const {
    Set bits = 0;
    for (std::uint32_t i = count_; i-- > 0;) bits = 2 * bits + any(bounds_[i] <= limit);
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

  // Writes eight numbers and says how many count. A loop over the bits would be mispredicted.
  static std::uint32_t list_children(const Node& node, std::uint32_t children,
                                     std::uint32_t* list) {
    for (const int i : {0, 4}) {
      using Places = xsimd::make_sized_batch_t<std::int32_t, 4>;
      const Places places = Places::load_unaligned(&kSetBits.places[children][i]);
      (xsimd::bitwise_cast<std::uint32_t>(places) + node.first).store_unaligned(list + i);
    }
    return kSetBits.counts[children];
  }

  Lanes<T> bounds_[kMaxLeaves], least_bound_;
  const Node* nodes_;
  std::uint32_t leaves_[kCapacity];
  std::uint32_t count_ = 0;
};

}  // namespace nasion
