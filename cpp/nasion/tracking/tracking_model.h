// What every followed face shares: the face model's expressions, and how far each vertex is
// trusted.
#pragma once

#include "nasion/face/detector.h"

namespace nasion::tracking {

struct TrackingModel {
  // The detector must outlive this.
  explicit TrackingModel(const face::FaceDetector& detector);

  const face::FaceDetector& detector;
  const face::MorphableModel& face;
  face::ExpressionPrior prior;
  // The expression modes alone, about zero, on the middle mesh's vertices and on all.
  face::LinearShape middle_expression, expression;
  size_t coarse_count;
  std::vector<float> bareness, rigidity;  // from 0 to 1, a vertex
  // Patches are about 17 mm wide, so that a pixel's noise averages out in each.
  static constexpr size_t kPatches = 160;
  std::vector<std::uint8_t> patch_of;
};

}  // namespace nasion::tracking
