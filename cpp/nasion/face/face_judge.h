// What may be wrong with a fitted face.
#pragma once

#include "nasion/face/landmarks/landmark_placer.h"
#include "nasion/face/skin/coverings.h"

namespace nasion::face {

class FaceJudge {
 public:
  // They must outlive this.
  FaceJudge(const MorphableModel& model, const FaceFitter& fitter, const DetectorOptions& options);

  // Every measure, within its limit or not.
  std::vector<Measure> measures(const FollowedSkin& face, const PlacedLandmarks& landmarks,
                                float detection_score) const;

 private:
  const FitStage& stage_;
  const std::vector<float>& areas_;  // of the full mesh's vertices
  const DetectorOptions& options_;
  CoveringCheck coverings_;
  std::vector<float> inner_areas_;  // of each vertex, but nothing where hair is usual
};

}  // namespace nasion::face
