#include "nasion/spatial/k_nearest.h"

#include <algorithm>
#include <stdexcept>
#include <string>

#include "nasion/math/holes.h"
#include "nasion/spatial/detail/neighbor_lists.h"

namespace nasion {
namespace {

using Tree = NearestTree<double>;

void find_few(const Tree& tree, Span<const Vec3d> queries, size_t k, KNearest& found) {
  const auto entries = tree.entries();
  const auto start = [&] { return NeighborLists<ExactCandidate>(tree, k); };
  for_each_packet<double>(morton_order(queries), start, [&](auto& lists, const auto& index_of) {
    const auto nearest =
        lists.find(gather<double>([&](size_t lane) { return queries[index_of(lane)]; }));
    std::array<double, Lanes<double>::size> distances[kMaxListedNeighbors];
    std::array<std::int64_t, Lanes<double>::size> places[kMaxListedNeighbors];
    for (size_t i = 0; i < k; ++i) {
      distances[i] = unpack(sqrt(nearest[i].squared_distance()));
      places[i] = unpack(nearest[i].place());
    }
    for (size_t lane = 0; lane < Lanes<double>::size; ++lane) {
      const size_t row = index_of(lane) * k;
      for (size_t i = 0; i < k; ++i) {
        found.distances[row + i] = distances[i][lane];
        found.indices[row + i] = entries[places[i][lane]].index;
      }
    }
  });
}

using Candidates = std::vector<std::pair<double, std::int32_t>>;  // squared distance and index

// One query's, nearest first. Points pile up unsorted, and the pile is cut back to k now and then,
// so the work grows only as k log k.
Candidates many_nearest(const Tree& tree, const Vec3d& query, size_t k) {
  Candidates pile;
  size_t cut_at = k;
  PacketSearch<double> search{broadcast(query), Lanes<double>(kInfinity<double>)};
  search.search_tree(tree.bvh(), LaneMask<double>(true), [&](auto&, const auto& leaf, const auto&) {
    for (const auto& entry : Span<const Tree::Entry>(&tree.entries()[leaf.first], leaf.count)) {
      const Lanes<double> squared = squared_norm(search.queries - broadcast(entry.point));
      if (any(squared < search.best)) pile.emplace_back(unpack(squared)[0], entry.index);
    }
    if (pile.size() < cut_at) return;
    std::nth_element(pile.begin(), pile.begin() + (k - 1), pile.end());
    pile.resize(k);
    search.best = pile.back().first;
    cut_at = k + k / 2;
  });
  std::sort(pile.begin(), pile.end());
  return pile;
}

void find_many(const Tree& tree, Span<const Vec3d> queries, size_t k, KNearest& found) {
  parallel_for(queries.size(), 1 + kItemsPerThread / k, [&](size_t begin, size_t end) {
    for (size_t i = begin; i < end; ++i) {
      const Candidates nearest = many_nearest(tree, queries[i], k);
      for (size_t j = 0; j < k; ++j) {
        found.distances[i * k + j] = std::sqrt(nearest[j].first);
        found.indices[i * k + j] = nearest[j].second;
      }
    }
  });
}

}  // namespace

KNearest k_nearest(const Tree& tree, Span<const Vec3d> queries, std::int64_t k) {
  check_queries(queries);
  if (k < 1 || static_cast<size_t>(k) > tree.size()) {
    throw std::invalid_argument("k must be from 1 to the number of finite points, " +
                                std::to_string(tree.size()));
  }
  const size_t count = queries.size();
  KNearest found{Buffer<double>(count * k), Buffer<std::int64_t>(count * k)};
  (k <= kMaxListedNeighbors ? find_few : find_many)(tree, queries, k, found);
  return found;
}

}  // namespace nasion
