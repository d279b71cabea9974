#include "nasion/spatial/detail/morton.h"

#include <algorithm>
#include <array>
#include <stdexcept>

#include "nasion/math/box.h"
#include "nasion/math/holes.h"
#include "nasion/math/interrupt.h"

namespace nasion {
namespace {

constexpr int kBits = 10;  // an axis, and a pass of the sort
constexpr std::uint32_t kCells = 1 << kBits;
constexpr size_t kMaxComparisonSort = 100;  // keys; fewer don't repay clearing the radix tables

// Each cell number with two zeros after every bit.
constexpr auto kDilated = [] {
  std::array<std::uint32_t, kCells> dilated{};
  for (std::uint32_t cell = 1; cell < kCells; ++cell)
    dilated[cell] = dilated[cell / 2] * 8 + cell % 2;
  return dilated;
}();

void radix_sort(Span<MortonKey> keys) {
  std::array<std::array<std::uint32_t, kCells>, 3> starts{};
  const auto digit = [](const MortonKey& key, int pass) {
    return (key.code >> (pass * kBits)) % kCells;
  };
  std::vector<MortonKey> spare(keys.begin(), keys.end());
  for (const MortonKey& key : keys) {
    for (int pass = 0; pass < 3; ++pass) ++starts[pass][digit(key, pass)];
  }
  Span<MortonKey> from = spare, to = keys;
  for (int pass = 0; pass < 3; ++pass) {
    checkpoint(keys.size());
    std::uint32_t total = 0;
    for (std::uint32_t& start : starts[pass]) total += std::exchange(start, total);
    for (const MortonKey& key : from) to[starts[pass][digit(key, pass)]++] = key;
    std::swap(from, to);
  }
}

}  // namespace

template <class T>
std::vector<MortonKey> unsorted_keys(Span<const Vec3<T>> points) {
  if (points.size() > INT32_MAX) throw std::invalid_argument("more than 2^31 - 1 points");
  std::vector<MortonKey> keys(points.size());
  size_t count = 0;
  for (std::uint32_t i = 0; i < points.size(); ++i) {
    keys[count].index = i;
    count += !is_hole(points[i]);
  }
  keys.resize(count);
  return keys;
}

template <class T>
void morton_sort(Span<const Vec3<T>> points, Span<MortonKey> keys) {
  Box<T> box;
  for (const MortonKey& key : keys) box.add(points[key.index]);
  checkpoint(keys.size());
  const T scale = std::min((kCells - T(0.5)) / box.longest_side(), std::numeric_limits<T>::max());
  const auto dilate = [](T cell) {
    return kDilated[static_cast<std::int32_t>(cell) & (kCells - 1)];
  };
  for (MortonKey& key : keys) {
    const Vec3<T> cell = (points[key.index] - box.low) * scale;
    key.code = dilate(cell.x) * 4 + dilate(cell.y) * 2 + dilate(cell.z);
  }
  if (keys.size() > kMaxComparisonSort) return radix_sort(keys);
  std::sort(keys.begin(), keys.end(), [](const MortonKey& a, const MortonKey& b) {
    return a.code != b.code ? a.code < b.code : a.index < b.index;
  });
}

template std::vector<MortonKey> unsorted_keys(Span<const Vec3f>);
template std::vector<MortonKey> unsorted_keys(Span<const Vec3d>);
template void morton_sort(Span<const Vec3f>, Span<MortonKey>);
template void morton_sort(Span<const Vec3d>, Span<MortonKey>);

}  // namespace nasion
