#pragma once

#include <algorithm>
#include <limits>

#include "nasion/math/vec.h"

namespace nasion {

template <class T>
constexpr T kInfinity = std::numeric_limits<T>::infinity();

// An axis-aligned box, empty at first.
template <class T>
struct Box {
  Vec3<T> low{kInfinity<T>, kInfinity<T>, kInfinity<T>};
  Vec3<T> high{-kInfinity<T>, -kInfinity<T>, -kInfinity<T>};

  void add(const Box& box) {
    low = {std::min(low.x, box.low.x), std::min(low.y, box.low.y), std::min(low.z, box.low.z)};
    high = {std::max(high.x, box.high.x), std::max(high.y, box.high.y),
            std::max(high.z, box.high.z)};
  }
  void add(const Vec3<T>& point) { add(Box{point, point}); }
  bool empty() const { return low.x > high.x; }
  Vec3<T> center() const { return (low + high) * T(0.5); }
  T squared_distance(const Vec3<T>& p) const {
    return squared_norm(p - Vec3<T>{std::min(std::max(p.x, low.x), high.x),
                                    std::min(std::max(p.y, low.y), high.y),
                                    std::min(std::max(p.z, low.z), high.z)});
  }
  T longest_side() const { return std::max({high.x - low.x, high.y - low.y, high.z - low.z}); }
};

}  // namespace nasion
