#pragma once

#include "nasion/math/quad.h"
#include "nasion/registration/lattice.h"

namespace nasion {

// The 4 x 4 x 4 control points that act on a point. Their weights are products of 12 basis values.
struct Stencil {
  size_t first;
  std::array<double, 4> basis[3];

  Stencil(const ControlGrid& grid, const Vec3d& point) {
    int cell[3];
    for (int axis = 0; axis < 3; ++axis) {
      const double coordinate = grid.cell_coordinate(point, axis);
      cell[axis] = std::min(static_cast<int>(coordinate), grid.cells()[axis] - 1);
      const double t = coordinate - cell[axis], s = 1 - t;
      // The outer two values are u^3 / 6, and the inner two u^3 / 2 - u^2 + 2 / 3.
      const Quad u(s, t, s, t), cubic(1.0 / 6, 0.5, 0.5, 1.0 / 6);
      basis[axis] =
          ((u * cubic + Quad(0, -1, -1, 0)) * u * u + Quad(0, 2.0 / 3, 2.0 / 3, 0)).values();
    }
    first = grid.index(cell[0], cell[1], cell[2]);
  }

  Vec3d displacement(const ControlGrid& grid, Span<const Vec3d> controls) const {
    // Four control points in a row are 12 numbers in a row, which sum as three vectors.
    Quad sums[3] = {0, 0, 0};
    for (int i = 0; i < 4; ++i) {
      for (int j = 0; j < 4; ++j) {
        const double* row = &controls[first + grid.index(i, j, 0)].x;
        const Quad weight = Quad(basis[0][i]) * basis[1][j];
        for (int k = 0; k < 3; ++k) sums[k] += weight * Quad::load(row + 4 * k);
      }
    }
    const auto a = sums[0].values(), b = sums[1].values(), c = sums[2].values(), &z = basis[2];
    return Vec3d{a[0], a[1], a[2]} * z[0] + Vec3d{a[3], b[0], b[1]} * z[1] +
           Vec3d{b[2], b[3], c[0]} * z[2] + Vec3d{c[1], c[2], c[3]} * z[3];
  }
};

}  // namespace nasion
