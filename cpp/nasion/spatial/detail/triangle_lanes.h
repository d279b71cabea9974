// The closest point on a triangle, for one triangle and one query a vector lane.
#pragma once

#include "nasion/math/simd.h"

namespace nasion {

struct Corners {
  Packet<double> a, b, c;

  // Of all the lanes' triangles.
  Box<double> box() const {
    using Doubles = Lanes<double>;
    const auto low = [](const Doubles& p, const Doubles& q, const Doubles& r) {
      return reduce_min(min(min(p, q), r));
    };
    const auto high = [](const Doubles& p, const Doubles& q, const Doubles& r) {
      return reduce_max(max(max(p, q), r));
    };
    return {{low(a.x, b.x, c.x), low(a.y, b.y, c.y), low(a.z, b.z, c.z)},
            {high(a.x, b.x, c.x), high(a.y, b.y, c.y), high(a.z, b.z, c.z)}};
  }
};

// Holds all that doesn't depend on the query.
class TriangleLanes {
 public:
  using Doubles = Lanes<double>;

  // The point a + u ab + v ac.
  struct Point {
    Doubles u, v, squared_distance;
  };

  TriangleLanes() = default;
  explicit TriangleLanes(const Corners& corners)
      : a_(corners.a), ab_(corners.b - corners.a), ac_(corners.c - corners.a) {
    const auto inverse = [](const Doubles& value) { return 1 / (abs(value) + kMinDivisor); };
    bb_ = dot(ab_, ab_), bc_ = dot(ab_, ac_), cc_ = dot(ac_, ac_), third_ = squared_norm(ac_ - ab_);
    per_bb_ = inverse(bb_), per_cc_ = inverse(cc_), per_third_ = inverse(third_);
    per_determinant_ = inverse(bb_ * cc_ - bc_ * bc_);
  }

  Packet<double> from_corner(const Point& point) const { return ab_ * point.u + ac_ * point.v; }

  // The nearest of four points: one on each edge, and the projection if it is inside. Each is
  // measured where it lies, so a sliver's rounding errors never make it seem nearer than it is.
  XSIMD_INLINE Point closest_to(const Packet<double>& queries) const {
    const auto clamp01 = [](const Doubles& t) { return min(max(t, Doubles(0)), Doubles(1)); };
    const Packet<double> ap = queries - a_;
    const Doubles pb = dot(ap, ab_), pc = dot(ap, ac_);

    // On the edges ab, ac and bc. Until the end, squared distances are less that of corner a.
    const Doubles s = clamp01(pb * per_bb_), t = clamp01(pc * per_cc_);
    Point closest{s, Doubles(0), s * (s * bb_ - 2 * pb)};
    keep_nearer(closest, {Doubles(0), t, t * (t * cc_ - 2 * pc)});
    const Doubles along_third = pc - pb + (bb_ - bc_), w = clamp01(along_third * per_third_);
    keep_nearer(closest, {1 - w, w, (bb_ - 2 * pb) + w * (w * third_ - 2 * along_third)});

    // Inside. With u found from v, an error in v moves the point across a sliver, not along it.
    const Doubles v = (pc * bb_ - pb * bc_) * per_determinant_;
    const Doubles rest = pb - v * bc_, u = rest * per_bb_;
    const Doubles above = v * (v * cc_ - 2 * pc) - u * rest;
    keep_nearer(closest,
                {u, v, select((min(u, v) >= 0) & (u + v <= 1), above, Doubles(kInfinity<double>))});
    closest.squared_distance += dot(ap, ap);
    return closest;
  }

 private:
  static constexpr double kMinDivisor = 1e-290;  // for a triangle without area

  static void keep_nearer(Point& point, const Point& other) {
    const LaneMask<double> nearer = other.squared_distance < point.squared_distance;
    point = {select(nearer, other.u, point.u), select(nearer, other.v, point.v),
             min(other.squared_distance, point.squared_distance)};
  }

  Packet<double> a_, ab_, ac_;
  Doubles bb_, bc_, cc_, third_, per_bb_, per_cc_, per_third_, per_determinant_;
};

}  // namespace nasion
