#include "nasion/recognition/maps.h"

#include <algorithm>
#include <cmath>

namespace nasion::recognition {

void FeatureMaps::leave_out_color(ColorState reason) {
  color_seen = {}, typicality = {};
  for (Plane& plane : edges) plane = {};
  for (Plane& plane : tone) plane = {};
  color_state = reason;
}

FeatureMaps::Plane quantize(const UvImage& image, float factor) {
  constexpr float kLimit = FeatureMaps::kFullScale;
  FeatureMaps::Plane plane;
  for (int i = 0; i < kUvPixels; ++i) {
    const float clipped = std::min(kLimit, std::max(-kLimit, image[i] * factor));
    plane[i] = static_cast<std::int8_t>(std::nearbyint(clipped));
  }
  return plane;
}

}  // namespace nasion::recognition
