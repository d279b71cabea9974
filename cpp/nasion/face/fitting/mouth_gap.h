// The gap between a fit's parted lips. If the scan has skin across it, the fit has opened a shut
// mouth: its lower lip is on the chin, and its chin on the neck.
#pragma once

#include "nasion/face/fitting/fit_stage.h"

namespace nasion::face {

class MouthGap {
 public:
  MouthGap(const FitStage& stage, const Fit& fit, const MouthOptions& options);

  float area() const;  // in square millimetres; 0 for a shut mouth
  // How many of a cloud's points lie across it, before where teeth and tongue would be.
  size_t count_across(Span<const Vec3f> points) const;

 private:
  FacePose pose_;
  const MouthOptions& options_;
  Vec3f center_, across_, up_, forward_;
  float half_width_, half_height_;
  float corner_depth_;  // of the mouth's corners, behind its middle
};

}  // namespace nasion::face
