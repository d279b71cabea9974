// Things that are worn over a face, and that the model can be bent onto in a noisy scan.
#pragma once

#include "nasion/face/skin/skin_follower.h"

namespace nasion::face {

// Each gives a severity, which is over 1 where the thing is there.
class CoveringCheck {
 public:
  // All three must outlive this.
  CoveringCheck(const MorphableModel& model, Span<const float> vertex_areas,
                const CoveringOptions& options);

  float mask(const FollowedSkin& face) const;
  float dark_glasses(const FollowedSkin& face) const;

 private:
  float hollow_beside_nose(const FollowedSkin& face) const;

  Span<const Vec3f> mean_;
  Span<const float> areas_;
  const CoveringOptions& options_;
  std::vector<std::int32_t> chords_;  // three vertices each: a ridge, a hollow and a cheek
};

}  // namespace nasion::face
