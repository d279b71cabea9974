// The kernel of the blurs and of the Fourier transform, which are both products of matrices.
#pragma once

#include "nasion/math/simd.h"

namespace nasion::recognition {

constexpr int kTileRows = 8, kTileColumns = Lanes<float>::size;

// Rows that start `stride` values apart. With a stride of -1 each is the one before, moved along.
struct MatrixView {
  const float* values;
  int stride;

  const float* at(int row, int column) const { return values + row * stride + column; }
};

// The tile of `left` times `right` that has this corner, over the terms from `first` up to `last`.
// Its sums stay in registers, and each vector that is loaded serves all of its rows.
inline void multiply_tile(MatrixView left, MatrixView right, int top, int column, int first,
                          int last, float* product, int stride) {
  std::array<Lanes<float>, kTileRows> sums;
  sums.fill(0);
  for (int term = first; term < last; ++term) {
    const auto values = Lanes<float>::load_unaligned(right.at(term, column));
    for (int row = 0; row < kTileRows; ++row) sums[row] += values * *left.at(top + row, term);
  }
  for (int row = 0; row < kTileRows; ++row) {
    sums[row].store_unaligned(product + (top + row) * stride + column);
  }
}

}  // namespace nasion::recognition
