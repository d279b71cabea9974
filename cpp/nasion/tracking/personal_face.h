// One person's neutral face, as the frames so far show it: the model's fit, and the skin's height
// over each vertex. All is in the face frame, at the face's own size.
#pragma once

#include "nasion/tracking/tracking_model.h"

namespace nasion::tracking {

class PersonalFace {
 public:
  // From a face that the detector found. The model must outlive this.
  PersonalFace(const TrackingModel& model, const face::Face& found);

  float size() const { return size_; }
  const std::vector<float>& identity() const { return identity_; }
  const std::vector<Vec3f>& skin() const { return skin_; }
  const std::vector<Vec3f>& normals() const { return normals_; }
  // For each vertex, in frames' worth.
  const std::vector<float>& evidence() const { return evidence_; }
  size_t known_count() const;
  const std::vector<Vec3f>& landmarks() const { return landmarks_; }

  // One more reading of a vertex: the skin lies so far above `skin`.
  void learn(size_t vertex, float height, float weight);

  // Fits the model to the skin again, now that more of it is known. That moves the face frame a
  // little; returns the motion from the old one to the new.
  Rigid3f refit();

 private:
  std::vector<Vec3f> neutral_fit() const;

  const TrackingModel& model_;
  float size_;
  std::vector<float> identity_, evidence_;
  std::vector<Vec3f> skin_, normals_, landmarks_;
};

}  // namespace nasion::tracking
