#include "nasion/face/fitting/linear_system.h"

#include <cmath>
#include <stdexcept>

#include "nasion/math/hints.h"
#include "nasion/math/simd.h"

namespace nasion::face {
namespace {

using Real = Lanes<float>;
// With three vectors across, a tile's sums fill the registers: 32 with AVX-512, and else 16.
constexpr size_t kTileRows = Real::size == 16 ? 8 : 4;

// Adds to a tile of the sums, which stays in registers while the rows go by.
template <size_t kVectors>
void add_to_tile(Span<const float> rows, size_t width, size_t top, size_t left, float* sums) {
  Real tile[kTileRows][kVectors];
  const auto cell = [&](size_t i, size_t j) {
    return sums + (top + i) * width + left + j * Real::size;
  };
  NASION_UNROLL
  for (size_t i = 0; i < kTileRows; ++i) {
    NASION_UNROLL
    for (size_t j = 0; j < kVectors; ++j) tile[i][j] = Real::load_aligned(cell(i, j));
  }
  for (const float* row = rows.begin(); row != rows.end(); row += width) {
    Real across[kVectors];
    NASION_UNROLL
    for (size_t j = 0; j < kVectors; ++j)
      across[j] = Real::load_aligned(row + left + j * Real::size);
    NASION_UNROLL
    for (size_t i = 0; i < kTileRows; ++i) {
      NASION_UNROLL
      for (size_t j = 0; j < kVectors; ++j) tile[i][j] += across[j] * row[top + i];
    }
  }
  NASION_UNROLL
  for (size_t i = 0; i < kTileRows; ++i) {
    NASION_UNROLL
    for (size_t j = 0; j < kVectors; ++j) tile[i][j].store_aligned(cell(i, j));
  }
}

}  // namespace

// By whole vectors, which spill a little into the unused lower triangle.
template <size_t kPivots>
void LinearSystem::subtract_pivots(size_t first_pivot, size_t first_row, size_t end_row) {
  using Doubles = Lanes<double>;
  const size_t stride = stride_;
  const double* above = &cells_[first_pivot * stride];
  double inverses[kPivots], factors[kPivots];
  NASION_UNROLL
  for (size_t k = 0; k < kPivots; ++k) inverses[k] = 1 / above[k * stride + first_pivot + k];
  for (size_t row = first_row; row < end_row; ++row) {
    NASION_UNROLL
    for (size_t k = 0; k < kPivots; ++k) factors[k] = above[k * stride + row] * inverses[k];
    double* below = &cells_[row * stride];
    for (size_t left = row / Doubles::size * Doubles::size; left < stride; left += Doubles::size) {
      Doubles cells = Doubles::load_aligned(below + left);
      NASION_UNROLL
      for (size_t k = 0; k < kPivots; ++k) {
        cells -= Doubles::load_aligned(above + k * stride + left) * factors[k];
      }
      cells.store_aligned(below + left);
    }
  }
}

// Four pivots at a time, so that each later row is read and written a quarter as often.
double LinearSystem::eliminate(size_t count) {
  constexpr size_t kPanel = 4;
  size_t pivot = 0;
  for (; pivot + kPanel <= count; pivot += kPanel) {
    for (size_t k = pivot; k + 1 < pivot + kPanel; ++k)
      subtract_pivots<1>(k, k + 1, pivot + kPanel);
    subtract_pivots<kPanel>(pivot, pivot + kPanel, side_);
  }
  for (; pivot < count; ++pivot) subtract_pivots<1>(pivot, pivot + 1, side_);
  double log_determinant = 0;
  for (size_t i = 0; i < count; ++i) log_determinant += std::log(at(i, i));
  return log_determinant;
}

LinearSystem LinearSystem::remainder(size_t count) const {
  LinearSystem rest(unknowns() - count);
  for (size_t row = count; row < side_; ++row) {
    std::copy_n(&cells_[row * stride_ + row], side_ - row, &rest.at(row - count, row - count));
  }
  return rest;
}

void LinearSystem::back_substitute(size_t count, Span<double> solution) const {
  for (size_t row = count; row-- > 0;) {
    double value = at(row, unknowns());
    for (size_t column = row + 1; column < unknowns(); ++column) {
      value -= at(row, column) * solution[column];
    }
    solution[row] = value / at(row, row);
  }
}

// One elimination serves every column, each of which then takes two substitutions.
std::vector<double> precision_of(const double* covariance, size_t stride, size_t size) {
  LinearSystem system(size);
  for (size_t i = 0; i < size; ++i) {
    for (size_t j = i; j < size; ++j) system.at(i, j) = covariance[i * stride + j];
  }
  if (!std::isfinite(system.eliminate(size))) {
    throw std::invalid_argument("a covariance of the face model is not positive definite");
  }
  std::vector<double> precision(size * size);
  for (size_t column = 0; column < size; ++column) {
    for (size_t i = 0; i < size; ++i) system.at(i, size) = i == column;
    for (size_t i = column; i < size; ++i) {
      const double factor = system.at(i, size) / system.at(i, i);
      for (size_t j = i + 1; j < size; ++j) system.at(j, size) -= factor * system.at(i, j);
    }
    system.back_substitute(size, {&precision[column * size], size});
  }
  return precision;
}

float* GramMatrix::next_row() {
  if (buffered_ == kBufferedRows) flush();
  return &rows_[buffered_++ * width_];
}

void GramMatrix::flush() {
  const Span<const float> rows(rows_.data(), buffered_ * width_);
  for (size_t top = 0; top < used_; top += kTileRows) {
    for (size_t left = 0; left < top + kTileRows; left += 3 * Real::size) {
      const size_t vectors = rounded_up(top + kTileRows - left, Real::size) / Real::size;
      const auto add = vectors == 1   ? add_to_tile<1>
                       : vectors == 2 ? add_to_tile<2>
                                      : add_to_tile<3>;
      add(rows, width_, top, left, sums_.data());
    }
  }
  buffered_ = 0;
}

}  // namespace nasion::face
