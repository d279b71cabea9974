// Parts of the mean face, by a place on it. All in millimetres, in the model's frame.
#pragma once

#include <cmath>

#include "nasion/math/vec.h"

namespace nasion::face {

inline bool is_on_chin(const Vec3f& place) {
  return std::abs(place.x) < 22 && place.y < -60 && place.y > -79;
}

inline bool is_at_nostrils(const Vec3f& place) {
  return std::abs(place.x) < 22 && place.y < -2 && place.y > -20;
}

// Where skin has no creases of its own: clear of the eyes, the nose and the lips.
inline bool is_on_cheek_or_chin(const Vec3f& place) {
  const float aside = std::abs(place.x);
  const bool by_features =
      (aside < 26 && place.y > -26) || (aside < 33 && place.y > -55 && place.y < -22);
  return !by_features && aside < 56 && place.y < 14 && place.y > -76;
}

inline bool is_at_side(const Vec3f& place) { return std::abs(place.x) > 38; }

// Hair falls to the brows and before the ears, and collars reach under the jaw.
inline bool is_on_inner_face(const Vec3f& place) {
  return place.y < 54 && std::abs(place.x) < 54 && place.y > -78;
}

}  // namespace nasion::face
