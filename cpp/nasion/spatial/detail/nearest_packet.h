// The inner loop of NearestTree, which NearestTracker shares.
#pragma once

#include "nasion/spatial/detail/packet_search.h"
#include "nasion/spatial/nearest_tree.h"

namespace nasion {

// The search's items are places in `tree.entries()`.
template <class T>
auto point_visitor(const NearestTree<T>& tree) {
  return point_visitor<T>(
      [entries = tree.entries().data()](std::uint32_t i) { return entries[i].point; });
}

template <class T>
std::array<Neighbor<T>, Lanes<T>::size> neighbors_of(const PacketSearch<T>& search) {
  const auto missing = xsimd::batch_bool_cast<T>(search.item < 0);
  const auto best = unpack(select(missing, Lanes<T>(kInfinity<T>), search.best));
  const auto item = unpack(search.item);
  std::array<Neighbor<T>, Lanes<T>::size> neighbors;
  for (size_t lane = 0; lane < best.size(); ++lane)
    neighbors[lane] = {static_cast<std::int32_t>(item[lane]), best[lane]};
  return neighbors;
}

}  // namespace nasion
