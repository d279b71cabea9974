// Loops over a scan's points that use every core if the scan is large. Their blocks are fixed, so
// their results don't depend on the thread count.
#pragma once

#include <vector>

#include "nasion/math/buffer.h"
#include "nasion/math/interrupt.h"
#include "nasion/math/parallel.h"

namespace nasion {

// Of a few nanoseconds each: enough to repay a thread.
constexpr std::size_t kItemsPerBlock = 1 << 16;

// The results of part(begin, end), block by block.
template <class Part>
auto by_blocks(std::size_t count, const Part& part) {
  std::vector<decltype(part(count, count))> parts(count == 0 ? 1
                                                             : (count - 1) / kItemsPerBlock + 1);
  if (parts.size() == 1) {
    parts[0] = part(0, count);
  } else {
    parallel_for(count, kItemsPerBlock, [&](std::size_t begin, std::size_t end) {
      parts[begin / kItemsPerBlock] = part(begin, end);
    });
  }
  return parts;
}

// Of buffers that part(begin, end) returns: all of them, one after another.
template <class Part>
auto joined_blocks(std::size_t count, const Part& part) {
  auto parts = by_blocks(count, part);
  if (parts.size() == 1) return std::move(parts[0]);
  std::vector<std::size_t> starts{0};
  for (const auto& one : parts) starts.push_back(starts.back() + one.size());
  typename decltype(parts)::value_type all(starts.back());
  parallel_for(parts.size(), 1, [&](std::size_t i, std::size_t) {
    std::copy(parts[i].begin(), parts[i].end(), all.begin() + starts[i]);
  });
  return all;
}

// A table of so many sums, to which add(i, table) adds each item.
template <class Sum, class Add>
std::vector<Sum> summed_blocks(std::size_t count, std::size_t sums, const Sum& zero,
                               const Add& add) {
  // A table costs as much as an item for each of its sums, so only a few are made, for many items.
  constexpr std::size_t kMaxTables = 4, kItemsPerSum = 4;
  std::size_t parts = kMaxTables;
  while (parts > 1 && count < parts * std::max(kItemsPerBlock, kItemsPerSum * sums)) parts /= 2;
  std::vector<std::vector<Sum>> tables(parts);
  parallel_for(parts, 1, [&](std::size_t part, std::size_t) {
    Sum* table = (tables[part] = std::vector<Sum>(sums, zero)).data();
    const Add own = add;  // can't alias the table
    for (std::size_t first = count * part / parts, end = count * (part + 1) / parts; first < end;) {
      checkpoint();
      for (const std::size_t last = std::min(end, first + kItemsPerBlock); first < last; ++first)
        own(first, table);
    }
  });
  for (std::size_t block = 1; block < tables.size(); ++block) {
    for (std::size_t i = 0; i < sums; ++i) tables[0][i] += tables[block][i];
  }
  return std::move(tables[0]);
}

// The buffer of item(0), item(1) and so on. Capture by value, and the loop runs on vectors.
template <class Item>
auto mapped(std::size_t count, const Item& item) {
  Buffer<decltype(item(count))> items(count);
  parallel_for(count, kItemsPerBlock, [&](std::size_t begin, std::size_t end) {
    const Item own = item;
    auto* out = items.data();
    for (std::size_t i = begin; i < end; ++i) out[i] = own(i);
  });
  return items;
}

}  // namespace nasion
