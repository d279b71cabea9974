// The image that all faces are laid out on: longitude and latitude about a point inside the head.
#pragma once

#include <array>

#include "nasion/face/morphable_model.h"

namespace nasion::recognition {

constexpr int kUvRows = 56, kUvColumns = 64, kUvPixels = kUvRows * kUvColumns;
struct alignas(64) UvImage : std::array<float, kUvPixels> {};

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
    std::vector<float> values(vertex_count_);
    for (int vertex = 0; vertex < vertex_count_; ++vertex) values[vertex] = value(vertex);
    return make_image([&](int i) { return pixels_[i].mix(values.data()); });
  }
  // Of a vector at each vertex: the images of x, y and z.
  std::array<UvImage, 3> vectors_to_uv(Span<const Vec3f> values) const;

 private:
  struct Pixel {
    Triangle corners;
    Vec3f weights;

    template <class T>
    T mix(const T* values) const {
      return values[corners[0]] * weights.x + values[corners[1]] * weights.y +
             values[corners[2]] * weights.z;
    }
  };
  int vertex_count_;
  std::vector<Pixel> pixels_;
};

}  // namespace nasion::recognition
