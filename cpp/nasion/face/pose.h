#pragma once

#include "nasion/math/vec.h"

namespace nasion::face {

// A rigid motion, laid out as the top three rows of its (4, 4) matrix.
struct Pose {
  struct Row {
    Vec3f axis;
    float shift;
  } rows[3];

  Vec3f rotate(const Vec3f& v) const {
    return {dot(rows[0].axis, v), dot(rows[1].axis, v), dot(rows[2].axis, v)};
  }
  Vec3f shift() const { return {rows[0].shift, rows[1].shift, rows[2].shift}; }
  Vec3f operator()(const Vec3f& point) const { return rotate(point) + shift(); }

  // This motion followed by a small turn about the origin, and a shift.
  Pose then(const Vec3f& turn, const Vec3f& move) const {
    // Cayley's form is an exact rotation, and agrees with the turn to second order.
    const Vec3f half = turn * 0.5f;
    const auto turned = [&](const Vec3f& v) {
      return v + cross(half, v + cross(half, v)) * (2 / (1 + squared_norm(half)));
    };
    const Vec3f x = turned(rotate({1, 0, 0})), y = turned(rotate({0, 1, 0}));
    const Vec3f z = turned(rotate({0, 0, 1})), t = turned(shift()) + move;
    return {{{{x.x, y.x, z.x}, t.x}, {{x.y, y.y, z.y}, t.y}, {{x.z, y.z, z.z}, t.z}}};
  }
};

}  // namespace nasion::face
