// Follows one face from frame to frame, and learns its skin on the way.
#pragma once

#include "nasion/tracking/fusion.h"
#include "nasion/tracking/likeness.h"
#include "nasion/tracking/steady_pose.h"

namespace nasion::tracking {

// A frame's fit, and what it says of whether this is the face.
struct Sighting {
  FrameFit fit;
  // Of the vertices that face the camera: the shares that lie on the frame's surface, and that the
  // camera sees through.
  float visible = 0, absent = 0;
  float noise = 0;  // millimetres, of the readings about the skin
  Comparison comparison;
};

class FaceFollower {
 public:
  // From a face that the detector found in this frame, whose coordinates it has. The model must
  // outlive this.
  FaceFollower(const TrackingModel& model, const face::Face& found, const DepthView& frame);

  // About where its motion leads, or about where the detector found a face.
  Sighting look(const DepthView& frame) const;
  Sighting look_at(const DepthView& frame, const face::Face& found) const;
  // Takes the sighting as the face's next. One that may be another person's mustn't teach.
  void accept(const Sighting& sighting, bool teaches = true);
  // In place of that, for one that isn't good enough. The face coasts on, or stays with what shows.
  void miss(const Sighting& sighting);
  // For a frame that the camera lost: the face moves on, and the next is judged as if none were.
  void skip();

  FusedScan fused(Span<const KeptFrame> frames) const {
    return fuse(model_, face_, frames, noise_);
  }

  const PersonalFace& face() const { return face_; }
  // Whether one frame's shape tells two people apart.
  bool is_clean() const { return noise_ < kMaxCleanNoise; }
  bool has_hue() const { return likeness_.has_hue(); }
  const FaceState& state() const { return state_; }
  // `state`'s pose without its jitter, in which the small moves of the face frame are spread over
  // many frames.
  const Rigid3f& steady_pose() const { return steady_.pose(); }
  // In the camera's frame, and whether each was on the last frame's surface.
  const std::vector<Vec3f>& landmarks() const { return landmarks_; }
  const std::vector<std::uint8_t>& landmarks_seen() const { return landmarks_seen_; }

 private:
  static constexpr float kMaxCleanNoise = 0.8f;  // millimetres

  Sighting judged(const DepthView& frame, FaceState start) const;
  void learn(const Sighting& sighting);
  void refit_if_due();
  void place_landmarks(const FrameFit& fit);

  const TrackingModel& model_;
  PersonalFace face_;
  FaceState state_;
  Rigid3f motion_;  // of the last frame, in the face frame
  Rigid3f lag_;     // from the steady face frame to the present one
  SteadyPose steady_;
  float last_visible_ = 0;
  bool has_jumped_ = true;
  std::vector<Vec3f> steady_landmarks_, landmarks_;
  std::vector<std::uint8_t> landmarks_seen_;
  float noise_;
  Likeness likeness_;
  size_t frames_ = 0, known_at_refit_ = 0, next_refit_;
};

}  // namespace nasion::tracking
