#include "nasion/spatial/detail/morton.h"

#include <algorithm>
#include <array>
#include <stdexcept>

#include "nasion/math/box.h"
#include "nasion/math/buffer.h"
#include "nasion/math/holes.h"
#include "nasion/math/parallel.h"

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

size_t block_count(size_t keys) { return (keys + kItemsPerThread - 1) / kItemsPerThread; }

// Calls body(block number, its keys).
template <class Body>
void for_each_block(Span<MortonKey> keys, const Body& body) {
  parallel_for(keys.size(), kItemsPerThread, [&](size_t begin, size_t end) {
    body(begin / kItemsPerThread, Span<MortonKey>(&keys[begin], end - begin));
  });
}

// One pass of a radix sort. Each block counts its own digits, and so knows where its keys go.
template <int pass>
void sort_by_digit(Span<MortonKey> from, Span<MortonKey> to) {
  const auto digit = [](const MortonKey& key) { return (key.code >> (pass * kBits)) % kCells; };
  std::vector<std::array<std::uint32_t, kCells>> starts(block_count(from.size()));
  for_each_block(from, [&](size_t block, Span<MortonKey> keys) {
    for (const MortonKey& key : keys) ++starts[block][digit(key)];
  });
  std::uint32_t total = 0;
  for (std::uint32_t cell = 0; cell < kCells; ++cell) {
    for (auto& of_block : starts) total += std::exchange(of_block[cell], total);
  }
  for_each_block(from, [&](size_t block, Span<MortonKey> keys) {
    for (const MortonKey key : keys) to[starts[block][digit(key)]++] = key;
  });
}

template <class T>
Box<T> box_of(Span<const Vec3<T>> points, Span<MortonKey> keys) {
  std::vector<Box<T>> boxes(block_count(keys.size()));
  for_each_block(keys, [&](size_t block, Span<MortonKey> part) {
    Box<T> box;
    for (const MortonKey& key : part) box.add(points[key.index]);
    boxes[block] = box;
  });
  Box<T> whole;
  for (const Box<T>& box : boxes) whole.add(box);
  return whole;
}

}  // namespace

template <class T>
std::vector<MortonKey> unsorted_keys(Span<const Vec3<T>> points) {
  if (points.size() > INT32_MAX) throw std::invalid_argument("more than 2^31 - 1 points");
  std::vector<MortonKey> keys(points.size());
  std::vector<Span<MortonKey>> kept(block_count(keys.size()));
  for_each_block(keys, [&](size_t block, Span<MortonKey> part) {
    const auto first = static_cast<std::uint32_t>(block * kItemsPerThread);
    size_t count = 0;
    for (std::uint32_t i = first; i < first + part.size(); ++i) {
      part[count].index = i;
      count += !is_hole(points[i]);
    }
    kept[block] = {part.data(), count};
  });
  MortonKey* end = keys.data();
  for (const Span<MortonKey> part : kept)
    end = end == part.begin() ? part.end() : std::copy(part.begin(), part.end(), end);
  keys.resize(end - keys.data());
  return keys;
}

template <class T>
void morton_sort(Span<const Vec3<T>> points, Span<MortonKey> keys) {
  const Box<T> box = box_of(points, keys);
  const T scale = std::min((kCells - T(0.5)) / box.longest_side(), std::numeric_limits<T>::max());
  const auto dilate = [](T cell) {
    return kDilated[static_cast<std::int32_t>(cell) & (kCells - 1)];
  };
  Buffer<MortonKey> coded(keys.size());
  parallel_for(keys.size(), kItemsPerThread, [&, low = box.low](size_t begin, size_t end) {
    for (size_t i = begin; i < end; ++i) {
      const Vec3<T> cell = (points[keys[i].index] - low) * scale;
      coded[i] = {dilate(cell.x) * 4 + dilate(cell.y) * 2 + dilate(cell.z), keys[i].index};
    }
  });
  if (keys.size() <= kMaxComparisonSort) {
    std::sort(coded.begin(), coded.end(), [](const MortonKey& a, const MortonKey& b) {
      return a.code != b.code ? a.code < b.code : a.index < b.index;
    });
    std::copy(coded.begin(), coded.end(), keys.begin());
    return;
  }
  sort_by_digit<0>(coded, keys);
  sort_by_digit<1>(keys, coded);
  sort_by_digit<2>(coded, keys);
}

template std::vector<MortonKey> unsorted_keys(Span<const Vec3f>);
template std::vector<MortonKey> unsorted_keys(Span<const Vec3d>);
template void morton_sort(Span<const Vec3f>, Span<MortonKey>);
template void morton_sort(Span<const Vec3d>, Span<MortonKey>);

}  // namespace nasion
