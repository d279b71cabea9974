#include "nasion/math/normal_equations.h"

#include <Eigen/Cholesky>

namespace nasion {

std::optional<Vec6> solve_normal_equations(const std::array<Vec6, 6>& a, const Vec6& b) {
  constexpr double kSingular = 1e-11;  // below this ratio of two pivots, the smaller is rounding
  Eigen::Matrix<double, 6, 6> matrix;
  Eigen::Matrix<double, 6, 1> x;
  for (int i = 0; i < 6; ++i) {
    for (int j = 0; j <= i; ++j) matrix(i, j) = matrix(j, i) = a[i][j];
    x[i] = b[i];
  }
  const Eigen::LDLT<Eigen::Matrix<double, 6, 6>> factors(matrix);
  if (!(factors.vectorD().minCoeff() > kSingular * factors.vectorD().maxCoeff()))
    return std::nullopt;
  factors.solveInPlace(x);
  return Vec6{x[0], x[1], x[2], x[3], x[4], x[5]};
}

}  // namespace nasion
