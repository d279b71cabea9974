// One point a vector lane. For the core's sources alone: the layout depends on the instruction set.
#pragma once

// GCC 12 warns about the placeholder operands in its own AVX-512 intrinsics.
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized"
#pragma GCC diagnostic ignored "-Wuninitialized"
#include <xsimd/xsimd.hpp>
#pragma GCC diagnostic pop
#else
#include <xsimd/xsimd.hpp>
#endif

#ifdef _MSC_VER
#include <intrin.h>
#endif

#include "nasion/math/box.h"
#include "nasion/math/vec.h"

namespace nasion {

template <class T>
using Lanes = xsimd::batch<T>;
template <class T>
using LaneMask = xsimd::batch_bool<T>;
template <class T>
using Packet = Vec3<Lanes<T>>;
// Indices are as wide as T, so that one mask serves both.
template <class T>
using LaneIndex = xsimd::as_integer_t<T>;

template <class T>
Packet<T> broadcast(const Vec3<T>& point) {
  return {Lanes<T>(point.x), Lanes<T>(point.y), Lanes<T>(point.z)};
}

template <class T, class PointOf, std::size_t... lane>
XSIMD_INLINE Packet<T> gather(const PointOf& point_of, std::index_sequence<lane...>) {
  const Vec3<T> points[] = {point_of(lane)...};
  return {Lanes<T>(points[lane].x...), Lanes<T>(points[lane].y...), Lanes<T>(points[lane].z...)};
}

// The packet of point_of(0), point_of(1), ...
template <class T, class PointOf>
XSIMD_INLINE Packet<T> gather(const PointOf& point_of) {
  return gather<T>(point_of, std::make_index_sequence<Lanes<T>::size>());
}

template <class T>
std::array<T, Lanes<T>::size> unpack(const Lanes<T>& lanes) {
  std::array<T, Lanes<T>::size> values;
  lanes.store_unaligned(values.data());
  return values;
}

template <class T>
std::array<Vec3<T>, Lanes<T>::size> unpack(const Packet<T>& packet) {
  const auto x = unpack(packet.x), y = unpack(packet.y), z = unpack(packet.z);
  std::array<Vec3<T>, Lanes<T>::size> points;
  for (std::size_t lane = 0; lane < points.size(); ++lane)
    points[lane] = {x[lane], y[lane], z[lane]};
  return points;
}

template <class T>
Packet<T> select(const LaneMask<T>& mask, const Packet<T>& a, const Packet<T>& b) {
  return {select(mask, a.x, b.x), select(mask, a.y, b.y), select(mask, a.z, b.z)};
}

template <class T>
inline Lanes<T> squared_distance(const Packet<T>& points, const Box<T>& box) {
  const Packet<T> low = broadcast(box.low), high = broadcast(box.high);
  return squared_norm(points - Packet<T>{min(max(points.x, low.x), high.x),
                                         min(max(points.y, low.y), high.y),
                                         min(max(points.z, low.z), high.z)});
}

// The place of the lowest bit that is set. One must be.
inline int lowest_bit(std::uint64_t bits) {
#ifdef _MSC_VER
  unsigned long place;
  _BitScanForward64(&place, bits);
  return static_cast<int>(place);
#else
  return __builtin_ctzll(bits);
#endif
}

}  // namespace nasion
