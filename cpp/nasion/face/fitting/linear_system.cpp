#include "nasion/face/fitting/linear_system.h"

#include <cmath>
#include <stdexcept>

#include "nasion/math/simd.h"

namespace nasion::face {

double LinearSystem::eliminate(size_t count) {
  double log_determinant = 0;
  for (size_t pivot = 0; pivot < count; ++pivot) {
    const double* above = &cells_[pivot * side_];
    const double inverse = 1 / above[pivot];
    log_determinant += std::log(above[pivot]);
    for (size_t row = pivot + 1; row < side_; ++row) {
      double* below = &cells_[row * side_];
      const double factor = above[row] * inverse;
      for (size_t column = row; column < side_; ++column) below[column] -= factor * above[column];
    }
  }
  return log_determinant;
}

LinearSystem LinearSystem::remainder(size_t count) const {
  LinearSystem rest(unknowns() - count);
  for (size_t row = count; row < side_; ++row) {
    std::copy_n(&cells_[row * side_ + row], side_ - row, &rest.at(row - count, row - count));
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

// Column by column.
std::vector<double> precision_of(const double* covariance, size_t stride, size_t size) {
  std::vector<double> precision(size * size);
  for (size_t column = 0; column < size; ++column) {
    LinearSystem system(size);
    for (size_t i = 0; i < size; ++i) {
      for (size_t j = i; j < size; ++j) system.at(i, j) = covariance[i * stride + j];
    }
    system.at(column, size) = 1;
    if (!std::isfinite(system.eliminate(size))) {
      throw std::invalid_argument("a covariance of the face model is not positive definite");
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
  using Real = Lanes<float>;
  constexpr size_t kTile = 8;  // sums kept in registers while the rows go by
  for (size_t top = 0; top < width_; top += kTile) {
    for (size_t left = top / Real::size * Real::size; left < width_; left += Real::size) {
      float* sums = &sums_[top * width_ + left];
      Real tile[kTile];
      for (size_t i = 0; i < kTile; ++i) tile[i] = Real::load_unaligned(sums + i * width_);
      for (size_t r = 0; r < buffered_; ++r) {
        const float* row = &rows_[r * width_];
        const Real across = Real::load_unaligned(row + left);
        for (size_t i = 0; i < kTile; ++i) tile[i] += across * row[top + i];
      }
      for (size_t i = 0; i < kTile; ++i) tile[i].store_unaligned(sums + i * width_);
    }
  }
  buffered_ = 0;
}

}  // namespace nasion::face
