// Points and triangles as they lie in a NumPy array. Headers use these and never Eigen or xsimd,
// whose layouts depend on the instruction set.
#pragma once

#include <array>
#include <cmath>
#include <cstdint>

namespace nasion {

template <class T>
struct Vec3 {
  T x, y, z;

  T operator[](int axis) const { return axis == 0 ? x : axis == 1 ? y : z; }
  Vec3 operator+(const Vec3& v) const { return {x + v.x, y + v.y, z + v.z}; }
  Vec3 operator-(const Vec3& v) const { return {x - v.x, y - v.y, z - v.z}; }
  Vec3 operator-() const { return {-x, -y, -z}; }
  Vec3 operator*(T factor) const { return {x * factor, y * factor, z * factor}; }
  Vec3 operator/(T divisor) const { return *this * (T(1) / divisor); }
  Vec3& operator+=(const Vec3& v) { return *this = *this + v; }
  Vec3& operator-=(const Vec3& v) { return *this = *this - v; }
  template <class U>
  Vec3<U> as() const {
    return {static_cast<U>(x), static_cast<U>(y), static_cast<U>(z)};
  }
};

using Vec3f = Vec3<float>;
using Vec3d = Vec3<double>;
using Triangle = std::array<std::int32_t, 3>;

template <class T>
T dot(const Vec3<T>& a, const Vec3<T>& b) {
  return a.x * b.x + a.y * b.y + a.z * b.z;
}

template <class T>
Vec3<T> cross(const Vec3<T>& a, const Vec3<T>& b) {
  return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

template <class T>
T squared_norm(const Vec3<T>& v) {
  return dot(v, v);
}

template <class T>
T norm(const Vec3<T>& v) {
  return std::sqrt(dot(v, v));
}

// The zero vector stays zero.
template <class T>
Vec3<T> normalized(const Vec3<T>& v) {
  const T length = norm(v);
  return length > 0 ? v / length : v;
}

template <class T>
bool is_finite(const Vec3<T>& v) {
  return std::isfinite(v.x) && std::isfinite(v.y) && std::isfinite(v.z);
}

}  // namespace nasion
