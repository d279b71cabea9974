#include "nasion/surface/edges.h"

#include <algorithm>

#include "nasion/math/interrupt.h"

namespace nasion {
namespace {

constexpr std::int32_t kNone = -1;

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
  std::vector<Edge> edges;
  std::vector<std::int32_t> earlier;    // in the same bucket
  edges.reserve(2 * triangles.size());  // a closed surface has 3/2 edges a triangle
  earlier.reserve(edges.capacity());

  const auto add_side = [&](std::int32_t a, std::int32_t b) {
    const std::int32_t low = std::min(a, b), high = std::max(a, b);
    std::int32_t& bucket = buckets[hash(low, high) & (bucket_count - 1)];
    std::int32_t i = bucket;
    while (i != kNone && ((edges[i].from ^ low) | (edges[i].to ^ high))) i = earlier[i];
    if (i != kNone) return;
    earlier.push_back(std::exchange(bucket, static_cast<std::int32_t>(edges.size())));
    edges.push_back({low, high});
  };
  for (size_t i = 0; i < triangles.size(); ++i) {
    checkpoint_at(i);
    const auto& [a, b, c] = triangles[i];
    add_side(a, b);
    add_side(b, c);
    add_side(c, a);
  }
  return edges;
}

}  // namespace nasion
