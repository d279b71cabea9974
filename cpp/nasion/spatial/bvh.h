// A bounding volume hierarchy over points or triangles, cut from their Morton order.
//
// Lauterbach, Garland, Sengupta, Luebke and Manocha, "Fast BVH construction on GPUs", 2009.
#pragma once

#include <cstdint>
#include <vector>

#include "nasion/math/box.h"
#include "nasion/math/parallel.h"
#include "nasion/spatial/detail/morton.h"

namespace nasion {

template <class T>
struct Bvh {
  static constexpr std::uint32_t kMaxChildren = 8;  // their boxes fill one or two vectors

  struct Node {
    Box<T> box;
    std::uint32_t first;  // child in `nodes`, or for a leaf, item in the sorted order
    std::uint16_t count;
    bool is_leaf;
    std::uint8_t leaf_children;  // a bit for each child that is a leaf
  };
  std::vector<Node> nodes;  // the root first, and parents before their children
  // The nodes' boxes again, by coordinate, so that one vector holds those of several siblings.
  std::vector<T> lows[3], highs[3];
  static constexpr size_t kPadding = 16;  // values after the last node, for the widest load

  // Groups items by their centres, and returns the order in which the leaves count them. Items
  // whose centre is a hole are left out. Call `refit` next.
  std::vector<MortonKey> partition(Span<const Vec3<T>> centers, std::uint32_t leaf_size);

  // box_of(first, end) must give the box of those items of the sorted order. It is called once for
  // each leaf, on any thread.
  template <class BoxOf>
  void refit(const BoxOf& box_of) {
    parallel_for(nodes.size(), kNodesPerThread, [&](size_t begin, size_t end) {
      for (Node& node : Span<Node>(&nodes[begin], end - begin)) {
        if (node.is_leaf) node.box = box_of(node.first, node.first + node.count);
      }
    });
    refit_inner_nodes();
  }

 private:
  static constexpr size_t kNodesPerThread = 4096;  // enough work to be worth starting one for

  void refit_inner_nodes();
};

}  // namespace nasion
