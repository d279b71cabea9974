// Transforms as (4, 4) arrays.
#pragma once

#include "bindings/binding.h"
#include "nasion/math/holes.h"
#include "nasion/math/transform.h"

namespace nasion::bindings {

inline py::array_t<double> to_matrix(const Rigid3d& transform) {
  const auto& [r, t] = transform;
  return to_array<double>(std::vector<std::array<double, 4>>{{r.x.x, r.x.y, r.x.z, t.x},
                                                             {r.y.x, r.y.y, r.y.z, t.y},
                                                             {r.z.x, r.z.y, r.z.z, t.z},
                                                             {0, 0, 0, 1}});
}

inline Rigid3d to_transform(const Array<double>& matrix, const std::string& name) {
  if (matrix.ndim() != 2 || matrix.shape(0) != 4 || matrix.shape(1) != 4) {
    throw std::invalid_argument(name + " must have shape (4, 4)");
  }
  const double* m = matrix.data();
  const Mat3d r{{m[0], m[1], m[2]}, {m[4], m[5], m[6]}, {m[8], m[9], m[10]}};
  const Vec3d t{m[3], m[7], m[11]};
  const double off_affine = norm(Vec3d{m[12], m[13], m[14]}) + std::abs(m[15] - 1);
  if (is_hole(r.x) || is_hole(r.y) || is_hole(r.z) || is_hole(t) || !(off_affine < 1e-5)) {
    throw std::invalid_argument(name + " must be finite, with the last row 0, 0, 0, 1");
  }
  return {r, t};
}

}  // namespace nasion::bindings
