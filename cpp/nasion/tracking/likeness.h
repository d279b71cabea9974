// Whether a frame shows the person that the last ones did: by the face's shape, by its colours, and
// by the outline of the head and its hair.
#pragma once

#include "nasion/tracking/frame_fit.h"

namespace nasion::tracking {

struct Cues {
  float shape = 0;
  float lasting = 0;  // the shape over the last few frames, in which a camera's noise averages out
  float color = 0;
  float outline = 0;
};

// A frame's face, beside the last frames'.
struct Comparison {
  Cues changes;  // as multiples of what is usual for this face; 0 where nothing tells

  struct Patch {
    float weight = 0;                                // readings
    float height = 0, step = 0, lasting_height = 0;  // millimetres over the skin
    Vec3f color{};                                   // logarithms
  };
  std::vector<Patch> patches;
  std::vector<Vec3f> head;  // points of the frame about the face, in the face frame
  Cues differences;
};

class Likeness {
 public:
  // The model must outlive this. `noise` is the first frame's, in millimetres.
  Likeness(const TrackingModel& model, float noise);

  Comparison compare(const PersonalFace& face, const DepthView& frame, const FrameFit& fit,
                     float noise) const;
  // A frame that may be another person's counts toward `lasting`, but mustn't teach.
  void accept(const Comparison& comparison, bool teaches);
  // For a frame without the face.
  void interrupt();
  // For a face frame that has been moved.
  void reframe(const Rigid3f& new_from_old);
  // False for grey, infrared or dark images, in which all people look much alike.
  bool has_hue() const { return has_hue_; }

 private:
  const TrackingModel& model_;
  std::vector<Comparison::Patch> patches_;  // the last frame's heights, and the recent colours
  std::vector<Vec3f> head_;
  Cues usual_;
  float usual_height_;
  size_t frames_ = 0;
  bool is_interrupted_ = true, has_hue_ = false;
};

}  // namespace nasion::tracking
