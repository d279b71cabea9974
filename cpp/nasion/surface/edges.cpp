#include "nasion/surface/edges.h"

#include <algorithm>

#include "nasion/math/interrupt.h"

namespace nasion {
namespace {

constexpr std::int32_t kNone = -1, kMany = -2;

// Most meshes number their points row by row, so their edges span only a few differences of index.
// Scrambling that difference alone spreads any mesh over the table, and walks those in order.
std::uint32_t hash(std::uint32_t low, std::uint32_t high) {
  constexpr std::uint64_t kGoldenRatio = 0x9e3779b97f4a7c15u;  // Fibonacci hashing
  return 2 * low + static_cast<std::uint32_t>((high - low) * kGoldenRatio >> 32);
}

}  // namespace

std::vector<Edge> find_edges(Span<const Triangle> triangles) {
  size_t bucket_count = 1;
  while (bucket_count < 2 * triangles.size()) bucket_count *= 2;
  std::vector<std::int32_t> buckets(bucket_count, kNone);  // the latest edge of each
  constexpr Edge kBlank{0, 0, {kNone, kNone}};
  // A closed surface has 12/8 edges a triangle; the rest is room for borders.
  std::vector<Edge> edges(triangles.size() * 13 / 8 + 3, kBlank);
  std::vector<std::int32_t> earlier(edges.size());  // in the same bucket
  std::int32_t count = 0;

  const auto add_side = [&](std::int32_t a, std::int32_t b, std::int32_t opposite) {
    const std::int32_t low = std::min(a, b), high = std::max(a, b);
    std::int32_t& bucket = buckets[hash(low, high) & (bucket_count - 1)];
    std::int32_t i = bucket;
    while (i != kNone && ((edges[i].from ^ low) | (edges[i].to ^ high))) i = earlier[i];
    if (i == kNone) {
      i = count++;
      earlier[i] = std::exchange(bucket, i);
      edges[i].from = low;
      edges[i].to = high;
    }
    std::int32_t& corner = edges[i].corners[a > b];
    corner = corner == kNone ? opposite : kMany;
  };
  for (size_t i = 0; i < triangles.size(); ++i) {
    checkpoint_at(i);
    const auto [a, b, c] = triangles[i];
    if (edges.size() - count < 3) {  // a soup has twice the edges of a surface
      edges.resize(3 * triangles.size() + 3, kBlank);
      earlier.resize(edges.size());
    }
    add_side(a, b, c);
    add_side(b, c, a);
    add_side(c, a, b);
  }
  edges.resize(count);
  return edges;
}

}  // namespace nasion
