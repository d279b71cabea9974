#include "nasion/spatial/nearest_tree.h"

#include "nasion/spatial/detail/nearest_packet.h"

namespace nasion {

template <class T>
NearestTree<T>::NearestTree(Span<const Vec3<T>> points) : point_count_(points.size()) {
  const std::vector<MortonKey> order = bvh_.partition(points, kLeafSize);
  entries_.resize(order.size());
  bvh_.refit([&](std::uint32_t first, std::uint32_t end) {
    Box<T> box;
    for (std::uint32_t i = first; i < end; ++i) {
      entries_[i] = {points[order[i].index], static_cast<std::int32_t>(order[i].index)};
      box.add(entries_[i].point);
    }
    return box;
  });
}

template <class T>
std::vector<Neighbor<T>> NearestTree<T>::nearest(Span<const Vec3<T>> queries,
                                                 T max_distance) const {
  std::vector<Neighbor<T>> found(queries.size());
  nearest(queries, morton_order(queries), max_distance, found);
  return found;
}

template <class T>
void NearestTree<T>::nearest(Span<const Vec3<T>> queries, Span<const MortonKey> order,
                             T max_distance, Span<Neighbor<T>> found) const {
  const auto start = [] { return RadiusHint<T>(); };
  for_each_packet<T>(order, start, [&](RadiusHint<T>& hint, const auto& index_of) {
    PacketSearch<T> search{gather<T>([&](size_t lane) { return queries[index_of(lane)]; }),
                           max_distance * max_distance};
    search.run(bvh_, hint, point_visitor(*this));
    const auto neighbors = neighbors_of(search);
    for (size_t lane = 0; lane < neighbors.size(); ++lane) {
      const auto [place, squared] = neighbors[lane];
      found[index_of(lane)] = {place < 0 ? -1 : entries_[place].index, squared};
    }
  });
}

template class NearestTree<float>;
template class NearestTree<double>;

}  // namespace nasion
