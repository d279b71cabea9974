// Fitting a known face's pose and expression to one frame, by Gauss-Newton steps on
//
//   sum_v w_v (n_v . (skin_v + expression_v - measured_v))^2 + cost(expression)
//
// where measured_v is read from the pixel that vertex v projects to, as in Newcombe and colleagues,
// "KinectFusion" (2011).
#pragma once

#include "nasion/tracking/depth_view.h"
#include "nasion/tracking/personal_face.h"

namespace nasion::tracking {

struct FaceState {
  Rigid3f camera_from_face;
  std::vector<float> expression;  // in standard deviations
};

// What a frame shows at a vertex.
struct Reading {
  enum class Kind : std::uint8_t {
    kTurnedAway,
    kNoDepth,  // a hole, an outline, or beyond the frame
    kHidden,   // something is in front of it
    kAbsent,   // the camera sees through where it should be
    kSkin,
  };
  Kind kind = Kind::kTurnedAway;
  float height = 0;  // of the measured surface, along the normal
  float weight = 0;  // by how squarely it is seen and how well it fits, from 0 to 1
  Vec2<float> pixel{};
};

struct FrameFit {
  FaceState state;
  std::vector<Vec3f> moves;  // of the vertices, by the expression
  std::vector<Reading> readings;
};

// `noise` is the usual scatter of the readings, in millimetres.
FrameFit fit_frame(const TrackingModel& model, const PersonalFace& face, const DepthView& frame,
                   FaceState start, float noise);

}  // namespace nasion::tracking
