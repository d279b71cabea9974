// The part of a cloud about a face, without any layers under its skin.
#pragma once

#include <cstdint>
#include <vector>

#include "nasion/face/cloud.h"
#include "nasion/face/fitting/vertex_search.h"
#include "nasion/face/options.h"
#include "nasion/math/span.h"

namespace nasion::face {

// Its points stay in the cloud's frame.
struct Crop {
  Crop(Span<const Vec3f> cloud, const FacePose& pose, const DetectorOptions& options);

  Buffer<std::int32_t> indices;  // into the cloud
  Buffer<Vec3f> points;
  Buffer<Vec3f> fine, middle,
      coarse;  // downsampled for each mesh; the last two in `patch_order`

  // With only these of its points.
  void keep(Span<const std::int32_t> which, const FacePose& pose, const FitOptions& options);

 private:
  void downsample(const FacePose& pose, const FitOptions& options);
};

}  // namespace nasion::face
