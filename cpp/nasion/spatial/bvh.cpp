#include "nasion/spatial/bvh.h"

#include <algorithm>

#include "nasion/math/interrupt.h"

namespace nasion {
namespace {

// Below this depth runs are simply halved, which bounds the recursion of a search.
constexpr int kMaxRegridDepth = 40;

struct Run {
  std::uint32_t first, count;
  int depth;
};

// How many of the sorted keys lie before the coarsest cell border that crosses them.
std::uint32_t split_point(Span<MortonKey> keys) {
  const std::uint32_t first = keys[0].code, last = keys[keys.size() - 1].code;
  if (first == last) return static_cast<std::uint32_t>(keys.size() / 2);
  // A key is before the border if it agrees with the first key for more bits than with the last.
  size_t before = 0;
  for (size_t span = keys.size(); span > 1; span -= span / 2) {
    const std::uint32_t code = keys[before + span / 2].code;
    before += (code ^ first) < (code ^ last) ? span / 2 : 0;
  }
  return static_cast<std::uint32_t>(before + 1);
}

}  // namespace

template <class T>
std::vector<MortonKey> Bvh<T>::partition(Span<const Vec3<T>> centers, std::uint32_t leaf_size) {
  std::vector<MortonKey> keys = morton_order(centers);
  std::vector<Run> runs{{0, static_cast<std::uint32_t>(keys.size()), 0}};  // one a node
  runs.reserve(2 * keys.size() / leaf_size);

  const auto split = [&](Run& run) {
    const Span<MortonKey> part(&keys[run.first], run.count);
    // A far outlier leaves all other points in one cell; they then get a grid of their own.
    if (part[0].code == part[run.count - 1].code && run.depth < kMaxRegridDepth) {
      morton_sort(centers, part);
    }
    const std::uint32_t before = split_point(part);
    const Run rest{run.first + before, run.count - before, run.depth};
    run.count = before;
    runs.push_back(rest);
  };

  nodes.clear();
  nodes.reserve(runs.capacity());
  for (size_t i = 0; i < runs.size(); ++i) {
    checkpoint_at(i);
    const Run run = runs[i];
    if (run.count <= leaf_size) {
      nodes.push_back({{}, run.first, static_cast<std::uint16_t>(run.count), true, 0});
      continue;
    }
    const auto first = static_cast<std::uint32_t>(runs.size());
    runs.push_back({run.first, run.count, run.depth + 1});
    while (runs.size() - first < kMaxChildren) {
      Run& largest =
          *std::max_element(runs.begin() + first, runs.end(),
                            [](const Run& a, const Run& b) { return a.count < b.count; });
      if (largest.count <= leaf_size) break;
      split(largest);
    }
    Node node{{}, first, static_cast<std::uint16_t>(runs.size() - first), false, 0};
    for (int j = 0; j < node.count; ++j)
      node.leaf_children |= (runs[first + j].count <= leaf_size) << j;
    nodes.push_back(node);
  }
  return keys;
}

template <class T>
void Bvh<T>::refit_inner_nodes() {
  for (int axis = 0; axis < 3; ++axis) {
    lows[axis].resize(nodes.size() + kPadding);
    highs[axis].resize(nodes.size() + kPadding);
  }
  for (size_t i = nodes.size(); i-- > 0;) {
    checkpoint_at(i);
    Box<T> box = nodes[i].box;
    if (!nodes[i].is_leaf) {
      for (const Node& child : Span<Node>(&nodes[nodes[i].first], nodes[i].count))
        box.add(child.box);
      nodes[i].box = box;
    }
    for (int axis = 0; axis < 3; ++axis)
      lows[axis][i] = box.low[axis], highs[axis][i] = box.high[axis];
  }
}

template struct Bvh<float>;
template struct Bvh<double>;

}  // namespace nasion
