// The part of a cloud about a face, without any layers under its skin.
#pragma once

#include <cstdint>
#include <vector>

#include "nasion/face/cloud.h"
#include "nasion/face/options.h"
#include "nasion/math/span.h"

namespace nasion::face {

// The middle of the head, in the model's frame. From there, nearly all of the face is in sight.
constexpr Vec3f kHeadCenter{0, -5, -105};

// Its points stay in the cloud's frame.
struct Crop {
  Crop(Span<const Vec3f> cloud, const FacePose& pose, const DetectorOptions& options);

  std::vector<std::int32_t> indices;  // into the cloud
  std::vector<Vec3f> points;
  std::vector<Vec3f> fine, middle, coarse;  // downsampled for each of the model's meshes

  // With only these of its points.
  void keep(Span<const std::int32_t> which, float size, const FitOptions& options);

 private:
  void downsample(float size, const FitOptions& options);
};

}  // namespace nasion::face
