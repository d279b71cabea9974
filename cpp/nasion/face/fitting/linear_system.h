// The fit's normal equations, held as one symmetric matrix: the unknowns' rows and columns, then
// the right-hand side's. Unlike a library's factorisation it can stop part way, at a Schur
// complement.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "nasion/math/aligned.h"
#include "nasion/math/span.h"

namespace nasion::face {

class LinearSystem {
 public:
  explicit LinearSystem(size_t unknowns)
      : side_(unknowns + 1), stride_(rounded_up(side_, kRowAlignment)), cells_(side_ * stride_) {}

  size_t unknowns() const { return side_ - 1; }
  // Only the upper triangle is used: row <= column.
  double& at(size_t row, size_t column) { return cells_[row * stride_ + column]; }
  double at(size_t row, size_t column) const { return cells_[row * stride_ + column]; }

  // Solves for the first `count` unknowns in terms of the rest, and leaves the rest's own system
  // below them. Returns the logarithm of the determinant of what it eliminated.
  double eliminate(size_t count);
  // The system left below the first `count` unknowns.
  LinearSystem remainder(size_t count) const;
  // Fills in the first `count` values of `solution`, which were eliminated, from the later ones.
  void back_substitute(size_t count, Span<double> solution) const;

 private:
  static constexpr size_t kRowAlignment = 8;

  template <size_t kPivots>
  void subtract_pivots(size_t first_pivot, size_t first_row, size_t end_row);

  size_t side_, stride_;
  AlignedVector<double> cells_;
};

// The inverse of the first `size` rows and columns of a covariance, whose rows are `stride` long.
std::vector<double> precision_of(const double* covariance, size_t stride, size_t size);

// Sums the products of rows with themselves. Widths are multiples of kRowAlignment.
class GramMatrix {
 public:
  static constexpr size_t kRowAlignment = 16;

  // Only the first `used` columns count.
  explicit GramMatrix(size_t width, size_t used = SIZE_MAX)
      : width_(width),
        used_(std::min(used, width)),
        rows_(kBufferedRows * width),
        sums_(width * width) {}

  // Room for the next row, to be filled before the next call.
  float* next_row();
  // Adds the rows still held; call it before `at`.
  void flush();
  float at(size_t a, size_t b) const { return sums_[a > b ? a * width_ + b : b * width_ + a]; }

 private:
  static constexpr size_t kBufferedRows = 40;  // rows that fit in the first-level cache together
  size_t width_, used_, buffered_ = 0;
  AlignedVector<float> rows_, sums_;
};

}  // namespace nasion::face
