// Orders points along a Z-shaped curve, so that neighbours in the order are neighbours in space.
#pragma once

#include <cstdint>
#include <vector>

#include "nasion/math/span.h"
#include "nasion/math/vec.h"

namespace nasion {

// In a loop of a few nanoseconds an item, enough work to be worth starting a thread for.
constexpr size_t kItemsPerThread = 1 << 16;

struct MortonKey {
  std::uint32_t code;   // the bits of the point's cell along x, y and z, interleaved
  std::uint32_t index;  // of the point
};

// A key for each point that is not a hole, in the points' order and with no code yet.
template <class T>
std::vector<MortonKey> unsorted_keys(Span<const Vec3<T>> points);

// Codes the keys on a grid over their own points, and sorts them.
template <class T>
void morton_sort(Span<const Vec3<T>> points, Span<MortonKey> keys);

template <class T>
std::vector<MortonKey> morton_order(Span<const Vec3<T>> points) {
  std::vector<MortonKey> keys = unsorted_keys(points);
  morton_sort<T>(points, keys);
  return keys;
}

}  // namespace nasion
