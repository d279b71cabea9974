#pragma once

#include "nasion/face/cloud.h"
#include "nasion/face/face.h"
#include "nasion/face/morphable_model.h"
#include "nasion/face/options.h"

namespace nasion::face {

// The fitted model's landmarks, moved onto the scan's own surface: its triangles, or the smoothed
// skin of a bare cloud. They come back in the scan's frame and units.
std::vector<Vec3d> place_landmarks(const MorphableModel& model, const Face& face,
                                   const Cloud& cloud, const LandmarkOptions& options);

}  // namespace nasion::face
