#pragma once

#include "nasion/face/fitting/model_level.h"

namespace nasion::face {

// The direction of the scanner, in the face frame. A scanner puts points on a surface in proportion
// to the cosine between the surface's normal and that direction, so it follows by least squares.
// `points` must not be downsampled.
Vec3f estimate_view(const ModelLevel& level, const Fit& fit, Span<const Vec3f> points,
                    const ViewOptions& options);

}  // namespace nasion::face
