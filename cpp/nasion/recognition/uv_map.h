// The image that all faces are laid out on: longitude and latitude about a point inside the head.
#pragma once

#include <array>

#include "nasion/face/morphable_model.h"

namespace nasion::recognition {

constexpr int kUvRows = 56, kUvColumns = 64, kUvPixels = kUvRows * kUvColumns;
using UvImage = std::array<float, kUvPixels>;

// The image whose pixel i is value(i).
template <class Value>
UvImage make_image(const Value& value) {
  UvImage image;
  for (int i = 0; i < kUvPixels; ++i) image[i] = value(i);
  return image;
}

class UvMap {
 public:
  explicit UvMap(const face::MorphableModel& model);

  // The image of value(vertex); zero outside the face.
  template <class Value>
  UvImage to_uv(const Value& value) const {
    return make_image([&](int i) {
      const auto& [corners, weights] = pixels_[i];
      return weights.x * value(corners[0]) + weights.y * value(corners[1]) +
             weights.z * value(corners[2]);
    });
  }

 private:
  struct Pixel {
    Triangle corners;
    Vec3f weights;
  };
  std::vector<Pixel> pixels_;
};

}  // namespace nasion::recognition
