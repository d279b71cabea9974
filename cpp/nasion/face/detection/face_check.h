// Tells a face from anything else that the model was fitted to.
#pragma once

#include "nasion/face/detection/svm.h"
#include "nasion/face/detection/zones.h"
#include "nasion/face/fitting/face_fitter.h"

namespace nasion::face {

class FaceCheck {
 public:
  // `stage` is the one that a coarse fit ends on.
  FaceCheck(const FitStage& stage, const Zones& zones, Svm classifier, const CheckOptions& options);

  // Positive for a face, and above 1 beyond the classifier's margin. It is minus infinity for a fit
  // that is past the options' limits of residual, coverage or size.
  float detection_score(const CoarseFit& coarse) const;

  // What the classifier sees: five measures a zone, and eight of the whole fit. The last is the
  // share of the face that has points on it.
  std::vector<float> evidence(const CoarseFit& coarse) const;

 private:
  const FitStage& stage_;
  const Zones& zones_;
  Svm classifier_;
  const CheckOptions& options_;
};

}  // namespace nasion::face
