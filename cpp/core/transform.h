#pragma once

#include "core/vec.h"

namespace nasion {

// By rows.
struct Mat3 {
  Vec3d x{}, y{}, z{};

  static Mat3 identity() { return {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}; }
  static Mat3 outer(const Vec3d& a, const Vec3d& b) { return {b * a.x, b * a.y, b * a.z}; }
  Mat3 transposed() const { return {{x.x, y.x, z.x}, {x.y, y.y, z.y}, {x.z, y.z, z.z}}; }
  Mat3 operator+(const Mat3& m) const { return {x + m.x, y + m.y, z + m.z}; }
  Vec3d operator*(const Vec3d& v) const { return {dot(x, v), dot(y, v), dot(z, v)}; }
  Mat3 operator*(const Mat3& m) const {
    const Mat3 columns = m.transposed();
    return {columns * x, columns * y, columns * z};
  }
};

struct Transform {
  Mat3 rotation = Mat3::identity();
  Vec3d translation{};

  Vec3d operator()(const Vec3d& point) const { return rotation * point + translation; }
  // First `inner`, then this.
  Transform operator*(const Transform& inner) const {
    return {rotation * inner.rotation, (*this)(inner.translation)};
  }
};

// Whether it neither scales, shears nor reflects. The tolerance admits a rotation that was written
// down to four decimals.
inline bool is_rigid(const Transform& transform) {
  constexpr double kMaxError = 1e-3;  // in a row of the matrix times its transpose
  const Mat3& r = transform.rotation;
  const Mat3 gram = r * r.transposed(), identity = Mat3::identity();
  return norm(gram.x - identity.x) < kMaxError && norm(gram.y - identity.y) < kMaxError &&
         norm(gram.z - identity.z) < kMaxError && dot(r.x, cross(r.y, r.z)) > 0;
}

}  // namespace nasion
