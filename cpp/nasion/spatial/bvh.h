// A bounding volume hierarchy over points or triangles, cut from their Morton order.
//
// Lauterbach, Garland, Sengupta, Luebke and Manocha, "Fast BVH construction on GPUs", 2009.
#pragma once

#include <cstdint>
#include <vector>

#include "nasion/math/box.h"
#include "nasion/math/interrupt.h"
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
  };
  std::vector<Node> nodes;  // the root first, and parents before their children
  // The nodes' boxes again, by coordinate, so that one vector holds those of several siblings.
  std::vector<T> lows[3], highs[3];
  static constexpr size_t kPadding = 16;  // values after the last node, for the widest load

  // Groups items by their centres, and returns the order in which the leaves count them. Items
  // whose centre is a hole are left out. Call `refit` next.
  std::vector<MortonKey> partition(Span<const Vec3<T>> centers, std::uint32_t leaf_size);

  // add_item(box, i) must grow the box to hold the i-th item of the sorted order.
  template <class AddItem>
  void refit(const AddItem& add_item) {
    for (auto node = nodes.rbegin(); node != nodes.rend(); ++node) {
      checkpoint_at(node - nodes.rbegin());
      Box<T> box;
      for (std::uint32_t i = node->first; i < node->first + node->count; ++i) {
        if (node->is_leaf) {
          add_item(box, i);
        } else {
          box.add(nodes[i].box);
        }
      }
      node->box = box;
    }
    for (int axis = 0; axis < 3; ++axis) {
      lows[axis].resize(nodes.size() + kPadding);
      highs[axis].resize(nodes.size() + kPadding);
      for (size_t i = 0; i < nodes.size(); ++i) {
        lows[axis][i] = nodes[i].box.low[axis];
        highs[axis][i] = nodes[i].box.high[axis];
      }
    }
  }
};

}  // namespace nasion
