#pragma once

#include "nasion/face/fitting/fit_stage.h"

namespace nasion::face {

// The direction of the scanner, in the face frame. A scanner puts points on a surface in proportion
// to the cosine between the surface's normal and that direction, so it follows by least squares.
// `points` must not be downsampled.
Vec3f estimate_view(const FitStage& stage, const Fit& fit, Span<const Vec3f> points,
                    const ViewOptions& options);

}  // namespace nasion::face
