// Poses cross the border as (4, 4) matrices.
#pragma once

#include <cstring>

#include "bindings/binding.h"
#include "nasion/face/pose.h"

namespace nasion::bindings {

void bind_face_fit(py::module_& face);

// From (4, 4) or (n, 4, 4).
inline std::vector<face::Pose> to_poses(const Array<float>& matrices) {
  const py::ssize_t axes = matrices.ndim();
  if (axes < 2 || matrices.shape(axes - 1) != 4 || matrices.shape(axes - 2) != 4) {
    throw std::invalid_argument("a pose must have shape (4, 4)");
  }
  std::vector<face::Pose> poses(matrices.size() / 16);
  for (size_t i = 0; i < poses.size(); ++i) {
    std::memcpy(&poses[i], matrices.data() + 16 * i, sizeof(face::Pose));
  }
  return poses;
}

inline face::Pose to_pose(const Array<float>& matrix) {
  if (matrix.size() != 16) throw std::invalid_argument("a pose must have shape (4, 4)");
  return to_poses(matrix)[0];
}

// To (n, 4, 4).
inline py::array to_matrices(Span<const face::Pose> poses) {
  std::vector<float> matrices(16 * poses.size());
  for (size_t i = 0; i < poses.size(); ++i) {
    std::memcpy(&matrices[16 * i], &poses[i], sizeof(face::Pose));
    matrices[16 * i + 15] = 1;
  }
  return to_array<float>(std::move(matrices)).reshape(std::vector<size_t>{poses.size(), 4, 4});
}

}  // namespace nasion::bindings
