// Aligns frames with each other, all at once and on the whole head. Fitted one by one to the face
// alone, side views lean toward the model's shape, and the fused head comes out too narrow.
//
// Neugebauer, "Geometrical cloning of 3D objects via simultaneous registration of multiple range
// images" (1997).
#pragma once

#include "nasion/tracking/posed_frame.h"

namespace nasion::tracking {

void align_jointly(std::vector<PosedFrame>& frames, const PersonalFace& face, float noise);

}  // namespace nasion::tracking
