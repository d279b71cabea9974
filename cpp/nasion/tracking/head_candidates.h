// Where in a frame a head may be, so that the face detector need search nowhere else.
#pragma once

#include <array>
#include <vector>

#include "nasion/tracking/depth_view.h"

namespace nasion::tracking {

struct HeadCandidate {
  Vec3f point;  // on its near side
  // Its depths about that point, in millimetres: they tell whether it has changed since.
  std::array<float, 49> relief;
};

// The solid things of about a head's size that stand clear of what is around them, the likeliest
// first.
std::vector<HeadCandidate> head_candidates(const DepthView& frame);

}  // namespace nasion::tracking
