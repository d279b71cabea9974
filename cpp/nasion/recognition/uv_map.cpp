#include "nasion/recognition/uv_map.h"

#include "nasion/surface/raster.h"

namespace nasion::recognition {
namespace {

// With the image's size, these are part of the templates' format.
constexpr Vec3f kCenter{0, 5, -105};       // in the face frame, about between the ears
constexpr float kPixelsPerRadian = 31.5f;  // fits the face, at about 2.7 mm a pixel

}  // namespace

UvMap::UvMap(const face::MorphableModel& model)
    : vertex_count_(static_cast<int>(model.shape.mean.size())), pixels_(kUvPixels) {
  std::vector<Vec3f> projected;
  for (const Vec3f& vertex : model.shape.mean) {
    const auto [x, y, z] = vertex - kCenter;
    const float longitude = std::atan2(x, z), latitude = std::atan2(y, std::hypot(x, z));
    projected.push_back({(kUvColumns - 1) / 2.0f + longitude * kPixelsPerRadian,
                         (kUvRows - 1) / 2.0f - latitude * kPixelsPerRadian, 1});
  }
  const auto raster = rasterize_triangles(projected, model.triangles, kUvRows, kUvColumns, false);
  for (int i = 0; i < kUvPixels; ++i) {
    if (raster.index[i] >= 0) pixels_[i] = {model.triangles[raster.index[i]], raster.weights[i]};
  }
}

std::array<UvImage, 3> UvMap::vectors_to_uv(Span<const Vec3f> values) const {
  std::array<UvImage, 3> images;
  for (int i = 0; i < kUvPixels; ++i) {
    const Vec3f mixed = pixels_[i].mix(values.data());
    images[0][i] = mixed.x, images[1][i] = mixed.y, images[2][i] = mixed.z;
  }
  return images;
}

}  // namespace nasion::recognition
