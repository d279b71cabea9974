// Exact search for the one nearest point, in the arithmetic of T (float or double).
#pragma once

#include <cstdint>
#include <vector>

#include "nasion/math/buffer.h"
#include "nasion/spatial/bvh.h"

namespace nasion {

template <class T>
struct Neighbor {
  std::int32_t index = -1;  // -1 if there is none: the query is a hole, or every point is too far
  T squared_distance = kInfinity<T>;
};

template <class T>
class NearestTree {
 public:
  // Copies the points, but for the holes. Indices count the holes too.
  explicit NearestTree(Span<const Vec3<T>> points);

  size_t size() const { return entries_.size(); }
  size_t point_count() const { return point_count_; }  // with the holes

  // The nearest point closer than max_distance, for each query. Queries share work, so one call
  // with many is several times as fast as many calls with one.
  std::vector<Neighbor<T>> nearest(Span<const Vec3<T>> queries,
                                   T max_distance = kInfinity<T>) const;

  // The same for queries that move together between calls, which need `morton_order` only once.
  // Writes found[key.index] for each key of the order.
  void nearest(Span<const Vec3<T>> queries, Span<const MortonKey> order, T max_distance,
               Span<Neighbor<T>> found) const;

  // The layout, for other kinds of search.
  static constexpr std::uint32_t kLeafSize = 32;  // points; each has a bit in a 32-bit mask
  struct Entry {
    Vec3<T> point;
    std::int32_t index;
  };
  const Bvh<T>& bvh() const { return bvh_; }
  Span<const Entry> entries() const { return entries_; }

 private:
  size_t point_count_;
  Bvh<T> bvh_;
  Buffer<Entry> entries_;
};

}  // namespace nasion
