// A hierarchy of boxes over points or triangles, made by halving space along x, y and z in turn.
#pragma once

#include <cstdint>
#include <vector>

#include "nasion/math/box.h"
#include "nasion/math/interrupt.h"
#include "nasion/spatial/detail/morton.h"

namespace nasion {

template <class T>
struct BoxTree {
  static constexpr std::uint32_t kMostChildren = 8;

  struct Node {
    Box<T> box;
    std::uint32_t first;  // child in `nodes`, or for a leaf, item in the sorted order
    std::uint16_t count;
    bool is_leaf;
  };
  std::vector<Node> nodes;  // the root first, and parents before their children
  // The nodes' boxes again, by coordinate, so that one vector holds those of several siblings.
  static constexpr size_t kPadding = 16;
  std::vector<T> lows[3], highs[3];

  // Groups items by their centres, and returns the order in which the leaves count them. Items
  // whose centre is a hole are left out. Call `fit_boxes` next.
  std::vector<MortonKey> group(Span<const Vec3<T>> centers, std::uint32_t leaf_size);

  // add_item(box, i) must grow the box to hold the i-th item of the sorted order.
  template <class AddItem>
  void fit_boxes(const AddItem& add_item) {
    for (auto node = nodes.rbegin(); node != nodes.rend(); ++node) {
      checkpoint_at(node - nodes.rbegin());
      Box<T> box;
      for (std::uint32_t i = node->first; i < node->first + node->count; ++i) {
        node->is_leaf ? add_item(box, i) : box.add(nodes[i].box);
      }
      node->box = box;
    }
    for (int axis = 0; axis < 3; ++axis) {
      lows[axis].resize(nodes.size() + kPadding), highs[axis].resize(nodes.size() + kPadding);
      for (size_t i = 0; i < nodes.size(); ++i) {
        lows[axis][i] = nodes[i].box.low[axis], highs[axis][i] = nodes[i].box.high[axis];
      }
    }
  }
};

}  // namespace nasion
