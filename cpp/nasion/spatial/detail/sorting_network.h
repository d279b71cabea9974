// Sorting without branches, so that each vector lane can sort a list of its own. An item has
// order(a, b), which leaves the lesser in a and the greater in b.
//
// Batcher, "Sorting networks and their applications", 1968.
#pragma once

#include "nasion/math/simd.h"

namespace nasion {
namespace network {

// Orders items[i] and items[i + gap] for i = 0, step, 2 step, ...
template <size_t gap, size_t step, class Item, size_t... i>
XSIMD_INLINE void order_pairs([[maybe_unused]] Item* items, std::index_sequence<i...>) {
  (order(items[i * step], items[i * step + gap]), ...);
}

}  // namespace network

// Of `count` items, `stride` apart, merges the two sorted halves.
template <size_t count, size_t stride = 1, class Item>
XSIMD_INLINE void odd_even_merge(Item* items) {
  if constexpr (count == 2) {
    order(items[0], items[stride]);
  } else {
    odd_even_merge<count / 2, 2 * stride>(items);
    odd_even_merge<count / 2, 2 * stride>(items + stride);
    network::order_pairs<stride, 2 * stride>(items + stride,
                                             std::make_index_sequence<count / 2 - 1>());
  }
}

template <size_t count, class Item>
XSIMD_INLINE void odd_even_sort(Item* items) {
  if constexpr (count > 1) {
    odd_even_sort<count / 2>(items);
    odd_even_sort<count / 2>(items + count / 2);
    odd_even_merge<count>(items);
  }
}

// Sorts items that first rise and then fall.
template <size_t count, class Item>
XSIMD_INLINE void bitonic_merge(Item* items) {
  if constexpr (count > 1) {
    network::order_pairs<count / 2, 1>(items, std::make_index_sequence<count / 2>());
    bitonic_merge<count / 2>(items);
    bitonic_merge<count / 2>(items + count / 2);
  }
}

}  // namespace nasion
