#include "core/edges.h"

#include <algorithm>
#include <memory>
#include <numeric>

namespace nasion {
namespace {

constexpr std::int32_t kNone = -1, kMany = -2;

// One triangle's side, filed under its lower end.
struct Side {
  std::int32_t higher_end;
  std::uint32_t opposite : 31, runs_down : 1;
};

}  // namespace

std::vector<Edge> find_edges(Span<const Triangle> triangles, size_t point_count) {
  const auto for_each_side = [&](const auto& visit) {
    for (const auto& [a, b, c] : triangles) visit(a, b, c), visit(b, c, a), visit(c, a, b);
  };
  std::vector<std::uint32_t> ends(point_count + 1);
  for_each_side([&](std::int32_t a, std::int32_t b, std::int32_t) { ++ends[std::min(a, b) + 1]; });
  std::partial_sum(ends.begin(), ends.end(), ends.begin());
  const std::unique_ptr<Side[]> sides(new Side[3 * triangles.size()]);
  for_each_side([&](std::int32_t a, std::int32_t b, std::uint32_t opposite) {
    sides[ends[std::min(a, b)]++] = {std::max(a, b), opposite, a > b};
  });

  std::vector<Edge> edges;
  edges.reserve(triangles.size() * 13 / 8);
  std::vector<std::int32_t> latest_edge_to(point_count, kNone);
  for (std::uint32_t from = 0, i = 0; from < point_count; ++from) {
    const auto first_edge = static_cast<std::int32_t>(edges.size());
    for (; i < ends[from]; ++i) {
      const Side side = sides[i];
      std::int32_t& edge = latest_edge_to[side.higher_end];
      if (edge < first_edge) {
        edge = static_cast<std::int32_t>(edges.size());
        edges.push_back({static_cast<std::int32_t>(from), side.higher_end, kNone, kNone});
      }
      std::int32_t& corner = side.runs_down ? edges[edge].right : edges[edge].left;
      corner = corner == kNone ? static_cast<std::int32_t>(side.opposite) : kMany;
    }
  }
  return edges;
}

}  // namespace nasion
