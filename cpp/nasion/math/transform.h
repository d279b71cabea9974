// The one rigid transform, in single or double precision.
#pragma once

#include "nasion/math/vec.h"

namespace nasion {

// By rows.
template <class T>
struct Mat3 {
  Vec3<T> x{}, y{}, z{};

  static Mat3 identity() { return {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}; }
  static Mat3 outer(const Vec3<T>& a, const Vec3<T>& b) { return {b * a.x, b * a.y, b * a.z}; }
  Mat3 transposed() const { return {{x.x, y.x, z.x}, {x.y, y.y, z.y}, {x.z, y.z, z.z}}; }
  Mat3 operator+(const Mat3& m) const { return {x + m.x, y + m.y, z + m.z}; }
  Vec3<T> operator*(const Vec3<T>& v) const { return {dot(x, v), dot(y, v), dot(z, v)}; }
  Mat3 operator*(const Mat3& m) const {
    const Mat3 columns = m.transposed();
    return {columns * x, columns * y, columns * z};
  }
  template <class U>
  Mat3<U> as() const {
    return {x.template as<U>(), y.template as<U>(), z.template as<U>()};
  }
};

template <class T>
struct Rigid3 {
  Mat3<T> rotation = Mat3<T>::identity();
  Vec3<T> translation{};

  Vec3<T> operator()(const Vec3<T>& point) const { return rotation * point + translation; }
  // First `inner`, then this.
  Rigid3 operator*(const Rigid3& inner) const {
    return {rotation * inner.rotation, (*this)(inner.translation)};
  }
  Rigid3 inverse() const { return {rotation.transposed(), -(rotation.transposed() * translation)}; }
  template <class U>
  Rigid3<U> as() const {
    return {rotation.template as<U>(), translation.template as<U>()};
  }
};

using Mat3d = Mat3<double>;
using Rigid3f = Rigid3<float>;
using Rigid3d = Rigid3<double>;

// The motion of one Gauss-Newton step: a small rotation about the origin, as its axis times its
// angle, then a translation. Cayley's form is an exact rotation, agrees with that one to second
// order, and needs no sine.
template <class T>
Rigid3<T> cayley_step(const Vec3<T>& rotation, const Vec3<T>& translation) {
  const Vec3<T> half = rotation * T(0.5);
  const auto rotated = [&](const Vec3<T>& v) {
    return v + cross(half, v + cross(half, v)) * (2 / (1 + squared_norm(half)));
  };
  const Mat3<T> columns{rotated({1, 0, 0}), rotated({0, 1, 0}), rotated({0, 0, 1})};
  return {columns.transposed(), translation};
}

// Whether it neither scales, shears nor reflects. The tolerance admits a rotation that was written
// down to four decimals.
inline bool is_rigid(const Rigid3d& transform) {
  constexpr double kMaxError = 1e-3;  // in a row of the matrix times its transpose
  const Mat3d& r = transform.rotation;
  const Mat3d gram = r * r.transposed(), identity = Mat3d::identity();
  return norm(gram.x - identity.x) < kMaxError && norm(gram.y - identity.y) < kMaxError &&
         norm(gram.z - identity.z) < kMaxError && dot(r.x, cross(r.y, r.z)) > 0;
}

}  // namespace nasion
